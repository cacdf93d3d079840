/**
 * The first line of each of a site's files, by which a later export knows it for its own, even out
 * of a zip. It holds the file's name, so that a copy which somebody keeps under another is theirs.
 */
export function signatureOf(file: string): string {
  const words = `Close Call wrote ${file}, and its next export replaces it.`
  return file.endsWith('.css') ? `/* ${words} */` : `<!doctype html><!-- ${words} -->`
}
