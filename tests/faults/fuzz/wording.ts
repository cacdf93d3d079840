const UNFORESEEN = /fault of its own|the database said|\[object Object\]|call stack/
const A_SCHEMAS_WORDS =
  /Invalid (input|option|string|key|disc|ISO)|Too (small|big):|Unrecognized key|expected \w+,? (received|to)/
const PLACEHOLDER = /\{player\}|\berased\d/

/** Whether a host could be shown it: it was foreseen, and is in their words. */
export const isWellWorded = (message) =>
  !!message?.trim() && ![UNFORESEEN, A_SCHEMAS_WORDS, PLACEHOLDER].some((bad) => bad.test(message))

/** Every remark in an answer, such as those in the preview of an import. */
export function messagesIn(value) {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return []
  const own = 'line' in value && typeof value.message === 'string' ? [value.message] : []
  return [...own, ...Object.values(value).flatMap(messagesIn)]
}
