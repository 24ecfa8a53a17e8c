// A school's filter answers for a file that it blocks with a web page, often with status 200 and leave to cache it.

/** Whether `response` says that it is a web page. */
export const claimsToBePage = (response) => /^text\/html/i.test(response.headers.get("Content-Type"));

/** Whether `response` begins as a web page does, whatever it says that it is. This uses up its body. */
export async function beginsAsPage(response) {
  const reader = response.body.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {});
  return /^\s*<(!doctype html|html|head|body|meta|title|script|h1|!--)/i.test(
    new TextDecoder().decode(value?.subarray(0, 256)),
  );
}

/** The last part of a file's address. */
export const fileName = (url) => new URL(url).pathname.split("/").pop();
