import { expect, test } from 'vitest'
import { parsePortrait } from '@shared/decks/portrait'

const PLAIN = 'grayShort-ginger-pale-smile-green-sky'

test('a description names the parts and colours of a drawing', () => {
  expect(parsePortrait(`${PLAIN}-full4-glasses2`)).toEqual({
    head: 'grayShort',
    hair: 'd9732f',
    skin: 'ffe3cc',
    face: 'smile',
    clothes: '6cbf73',
    background: 'b6e3f4',
    beard: 'full4',
    glasses: 'glasses2',
  })
})

test.each([
  ['', undefined, undefined],
  ['-chin', 'chin', undefined],
  ['-glasses', undefined, 'glasses'],
])('a beard and glasses are each optional: "%s"', (ending, beard, glasses) => {
  expect(parsePortrait(PLAIN + ending)).toMatchObject({ beard, glasses })
})

test.each([
  ['nothing', ''],
  ['a missing head', PLAIN.replace('grayShort-', '')],
  ['a missing background', PLAIN.replace('-sky', '')],
  ['an unknown colour', PLAIN.replace('green', 'tartan')],
  ['a word that every object has', PLAIN.replace('green', 'constructor')],
  ['an unfriendly face', PLAIN.replace('smile', 'monster')],
  ['an eyepatch', `${PLAIN}-eyepatch`],
  ['glasses before the beard', `${PLAIN}-glasses-chin`],
  ['two beards', `${PLAIN}-chin-full`],
  ['a trailing hyphen', `${PLAIN}-`],
])('%s is no portrait', (_, description) => {
  expect(parsePortrait(description)).toBeUndefined()
})
