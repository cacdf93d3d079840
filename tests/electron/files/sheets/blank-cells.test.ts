import { expect, test } from 'vitest'
import { withoutBlanks } from '../../../../electron/files/sheets/blank-cells'

const stripped = (xml) => withoutBlanks(Buffer.from(xml))
const FILLED = '<row r="1"><c r="A1"><v>0</v></c></row>'

test.each([
  '<row r="2" s="1" customFormat="1"/>',
  '<row r="2"><c r="A2" s="1"/><c r="B2" s="1"></c></row>',
  '<x:row r="2">\n  <x:c r="A2" s="1" />\n</x:row>',
  '<row r="2"><c r="A2" t="str"><f>IF(B2="","",B2)</f><v></v></c></row>',
  '<row r="2"><c r="A2" t="str"><f t="shared" si="0"/><v/></c></row>',
])('the workbook’s reader is spared %j', (blank) => {
  expect(stripped(FILLED + blank)).toBe(FILLED)
})

test.each([
  '<cols><col min="1" max="2"/></cols><rowBreaks count="0"/>',
  '<row r="2"><c r="A2" t="str"><f>B2</f><v>Ada</v></c></row>',
  '<row r="2"><c r="A2" t="inlineStr"><is><t>Ada</t></is></c></row>',
])('it is given %j', (xml) => {
  expect(stripped(xml)).toBe(xml)
})

test('rows on each side of megabytes of formatting are kept', () => {
  const blank = '<row r="2" spans="1:2"><c r="A2" s="1"/><c r="B2" s="1"/></row>'
  expect(stripped(FILLED + blank.repeat(50_000) + FILLED)).toBe(FILLED + FILLED)
})
