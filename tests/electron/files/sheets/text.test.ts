import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { textOf } from '../../../../electron/files/sheets/text'

test.each([
  ['windows-1252', 'Zoë'],
  ['windows-1252', 'O’Brien – €5'],
  ['windows-1252', 'Hélène;7 Wonders²'],
  ['windows-1252', 'Renée McDonald-Müller'],
  ['windows-1252', 'Þórður, Conceição'],
  ['windows-1250', 'Małgorzata, Michał'],
  ['windows-1251', 'Анна\nБорис'],
  ['macintosh', 'Renée, Jürgen'],
  ['shift_jis', '名前\n田中太郎\n山田花子'],
])('names saved as %s are read as they were typed: %j', (encoding, text) => {
  expect(textOf(iconv.encode(text, encoding))).toBe(text)
})

test('Excel’s "CSV UTF-8" is read without its byte-order mark', () => {
  expect(textOf(Buffer.from('\ufeffZoë'))).toBe('Zoë')
})

test('the first accent of a long file may be on its last line', () => {
  const text = `${'2026-03-06,Azul,Sam,8\n'.repeat(20_000)}2026-03-06,Azul,Zoë,9`
  expect(textOf(Buffer.from(text))?.slice(-5)).toBe('Zoë,9')
})
