import { expect, test } from 'vitest'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { initialsOf, initialsOver } from '@shared/decks/initials'
import { drawPortrait } from '../../../../electron/features/decks/portraits'
import { get } from '../../client'
import { openRoom } from '../../host/room'

const PLAIN = 'grayShort-ginger-pale-smile-green-sky'

test('each person has a square, cacheable portrait of their own, with no token', async () => {
  const { running } = await openRoom()
  const drawings = new Set()
  for (const { name, portrait } of BUILT_IN_DECK.people) {
    const { status, headers, body } = await get(running.screenUrl, `/api/portraits/${portrait}.svg`)
    expect(status, name).toBe(200)
    expect(headers['content-type']).toBe('image/svg+xml')
    expect(headers['cache-control']).toMatch(/max-age=[1-9]/)
    expect(body).toMatch(/^<svg [^>]*viewBox="0 0 (\d+) \1"/)
    drawings.add(body)
  }
  expect(drawings.size).toBe(BUILT_IN_DECK.people.length)
})

test.each(['.svg', 'nobody.svg', PLAIN, `${PLAIN}.png`, `${PLAIN}-eyepatch.svg`, '%zz.svg'])(
  '/api/portraits/%s is not found',
  async (file) => {
    const { running } = await openRoom()
    expect((await get(running.screenUrl, `/api/portraits/${file}`)).status).toBe(404)
  },
)

test.each([
  ['Ana da Silva (Sales)', 'AS'],
  ['sam', 'S'],
  ['E\u0301lodie O’Neil', 'ÉO'],
  ['陳小明', '陳'],
  ['<b> & "Kit"', 'BK'],
])('%s has the initials %s, and no face', (name, letters) => {
  const drawn = drawPortrait(initialsOver(PLAIN), initialsOf(name))
  expect(drawn).toMatch(new RegExp(`^<svg [^>]*>\\s<path [^>]*/>\\s<text [^>]*>${letters}</text>`))
})

test('initials are letters or nothing, so they cannot be markup', async () => {
  const { running } = await openRoom()
  const drawn = (letters) =>
    get(running.screenUrl, `/api/portraits/${initialsOver(PLAIN)}.svg?letters=${letters}`)
  expect((await drawn('%C5%81N')).body).toContain('>ŁN<')
  expect((await drawn('')).body).toBe(drawPortrait('erased'))
  expect((await drawn('%3Cb%3E')).status).toBe(404)
})

test('a description always gives the same drawing', () => {
  expect(new Set(Array.from({ length: 20 }, () => drawPortrait(PLAIN))).size).toBe(1)
})

test.each([
  ['grayShort', 'bangs'],
  ['ginger', 'white'],
  ['pale', 'deep'],
  ['smile', 'calm'],
  ['green', 'red'],
  ['sky', 'rose'],
  ['sky', 'sky-full'],
  ['sky', 'sky-glasses'],
])('changing %s to %s changes the drawing', (word, other) => {
  const changed = drawPortrait(PLAIN.replace(word, other))
  expect(changed).toMatch(/^<svg /)
  expect(changed).not.toBe(drawPortrait(PLAIN))
})
