import iconv from 'iconv-lite'
import { chardet } from 'jschardet'

/** What spreadsheets and editors save. iconv-lite does not know all that jschardet can name. */
const includeEncodings = [
  ...['ascii', 'utf-8', 'utf-16', 'mac-roman', 'koi8-r'],
  ...['cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256', 'cp1257'],
  ...['cp874', 'cp932', 'cp949', 'gb18030', 'big5hkscs'],
]

/** Null if the bytes are not text. All of them are looked at, since the first accent can be late. */
export function textOf(bytes: Uint8Array): string | null {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 })
  return encoding && iconv.decode(bytes, encoding)
}
