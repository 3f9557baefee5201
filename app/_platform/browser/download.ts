export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only once the reader has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
