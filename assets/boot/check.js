// Turns away a browser that can't run Parlor, before anything large is downloaded. It is a script of its own,
// built as ES5, because the browsers that most need it can't parse boot.js.
var OLDEST = "Safari 16.4 (iOS or iPadOS 16.4), Chrome or Edge 111, or Firefox 121";

// Something that each of those versions was the first to have.
function isRecent() {
  try {
    return (
      Boolean(window.CompressionStream) && // Safari
      CSS.supports("color", "color-mix(in srgb, red, red)") && // Chrome
      CSS.supports("selector(:has(a))") // Firefox
    );
  } catch (_) {
    return false;
  }
}

function obstacle() {
  if (location.protocol === "file:") {
    return "it was opened as a file, and it runs only from a web address. Put its folder on a web host, or run “make serve” or “parlor serve” and open the address that it prints.";
  }
  if (!isRecent()) return `this browser is too old. Update it, or use another device. Parlor needs at least ${OLDEST}.`;
  if (!window.WebAssembly) {
    return "WebAssembly is turned off in this browser. Lockdown Mode does that, and so can a school's settings. Allow it for this site, or use another browser.";
  }
}

function refuse(reason) {
  var notice = document.getElementById("stalled");
  notice.className = "sheet";
  notice.setAttribute("role", "alert");
  notice.textContent = `Parlor couldn't start: ${reason}`;
  document.getElementById("app").appendChild(notice);
  document.getElementById("loader").style.display = "none";
  document.documentElement.setAttribute("data-refused", "");
}

// If a filter answered for boot.js, the browser would read that answer again at every try.
function renewLostLoader() {
  if (window.parlor) return;
  document.querySelector("#stalled a").addEventListener("click", (event) => {
    var reload = () => location.reload();
    event.preventDefault();
    fetch(document.getElementById("boot").src, { cache: "reload" })
      .then((response) => response.blob())
      .then(reload, reload);
  });
}

var reason = obstacle();
if (reason) refuse(reason);
else document.addEventListener("DOMContentLoaded", renewLostLoader);
