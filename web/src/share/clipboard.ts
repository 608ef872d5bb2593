/**
 * Safari lets a page write to the clipboard only within the click, before the text is ready. So
 * this must be called at once, and hands the browser the promise.
 */
export async function copy(text: Promise<string>): Promise<boolean> {
  try {
    if ("ClipboardItem" in globalThis) {
      const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
      blob.catch(() => undefined); // The caller reports why there is no text.
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    } else await navigator.clipboard.writeText(await text);
    return true;
  } catch {
    return false;
  }
}
