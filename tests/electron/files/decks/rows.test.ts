import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { workbook } from '../readers/reading'
import { planned, TEAM_DAY } from './planning'

test('a Google Forms export works as it is, and all that was changed is said', async () => {
  const { labels, cards, notes, repeats } = await planned(TEAM_DAY)
  expect(labels).toEqual(['Age', 'Food', 'Grew up in', 'Fun fact'])
  expect(cards).toHaveLength(8)
  expect(cards.slice(0, 2)).toEqual([
    'Ana Silva|34|Bacalhau|Porto|Has met three astronauts',
    'Ben Okafor|41|Jollof rice|Lagos|Keeps bees, Is afraid of bees',
  ])
  expect(repeats).toEqual([expect.stringContaining('9: Ana Silva also answered on line 2.')])
  expect(notes).toEqual([
    '0: Fun fact is empty, and left off the card, for Sam Tanaka.',
    '3: Ben Okafor’s Fun fact is put on one line.',
    '5: Zoë Müller’s Fun fact is cut to “Once cycled from Graz to Istanbul on a folding bicycle…”.',
  ])
})

test('the zip that Google Forms downloads is read without unpacking it', async () => {
  const zipped = await planned(zipSync({ 'Team day.csv': TEAM_DAY }))
  expect(zipped.cards).toEqual((await planned(TEAM_DAY)).cards)
})

test('of a workbook, the sheet with names is read, and its numbers stay as they were typed', async () => {
  const bytes = await workbook({
    Notes: [['Book the room']],
    Responses: [
      ['Timestamp', 'Name', 'Year', 'Contact'],
      [new Date('2026-03-02T09:14:00Z'), 'Ana', 1987, 7700900123],
    ],
  })
  expect((await planned(bytes)).cards).toEqual(['Ana|1987'])
})

test('two people of one name get a card each, unless the host says that they are one', async () => {
  const lines = ['Name,Email,Food', 'Sam,a@example.com,Soup', 'sam,b@example.com,Cake']
  expect(await planned(lines)).toMatchObject({
    cards: ['Sam|Soup', 'sam|Cake'],
    repeats: ['3: There is another sam on line 2. They count as two people.'],
  })
  expect((await planned(lines, { samePerson: { 3: true } })).cards).toEqual(['sam|Cake'])
})

test('with no address to go by, a whole name twice is one person and a first name is two', async () => {
  const twice = (name) => [
    'Timestamp,Name,Food',
    `2026-03-02 09:00,${name},Soup`,
    `2026-03-02 10:00,${name},Cake`,
  ]
  expect((await planned(twice('Sam Reid'))).cards).toEqual(['Sam Reid|Cake'])
  expect((await planned(twice('Sam'))).cards).toHaveLength(2)
  expect((await planned(twice('Sam Reid'), { samePerson: { 3: false } })).cards).toHaveLength(2)
})

test('the later answer counts though the sheet is sorted newest first, and may cancel', async () => {
  const { cards, skipped } = await planned([
    'Timestamp,Name,Are you coming?,Food',
    '2026-03-04 09:00,Ana Silva,Yes,Cake',
    '2026-03-03 09:00,Ben Okafor,No,',
    '2026-03-02 09:00,Ana Silva,No,Soup',
    '2026-03-01 09:00,Ben Okafor,Yes,Rice',
    '2026-03-01 08:00,,Yes,Nuts',
  ])
  expect(cards).toEqual(['Ana Silva|Cake'])
  expect(skipped).toEqual([
    '3: Ben Okafor is not coming: “No”.',
    '6: There is no name on this line.',
  ])
})

test('a contact typed into an answer or a name does not reach a card', async () => {
  const { cards, notes } = await planned([
    'Name,Motto',
    'Ana (ana@example.com),Ring me on 07700 900123',
    'Ben 07700 900124,Onwards',
    'Cy,Upwards',
  ])
  expect(cards).toEqual(['Ana|Ring me on …', 'Ben|Onwards', 'Cy|Upwards'])
  expect(notes).toEqual(['2: Ana’s Motto has an e-mail address or phone number taken out.'])
})

test('a shared address is pointed out', async () => {
  const { notes } = await planned(['Name,Email', 'Ana,a@example.com', 'Anna,A@example.com'])
  expect(notes).toEqual(['3: Anna gave the same contact as Ana. Each gets a card.'])
})

test('answers that look like a league’s headings are still answers', async () => {
  const { cards } = await planned(['Name,Best time,Dish', 'Ana,Night,Game', 'Ben,Day,Soup'])
  expect(cards).toEqual(['Ana|Night|Game', 'Ben|Day|Soup'])
})

test('a bare list of names makes cards with no facts', async () => {
  expect((await planned(['1. Ana', '2. Ben'])).cards).toEqual(['Ana', 'Ben'])
})

test('nobody, or more than a deck holds, is a problem', async () => {
  const crowd = Array.from({ length: 501 }, (_, number) => `Guest ${number},Soup`)
  expect((await planned(['Name,Food', ...crowd])).problems).toEqual([
    expect.stringContaining('A deck holds 500 cards, and this would make 501.'),
  ])
  expect((await planned(['Name,Food'])).problems).toEqual([expect.stringContaining('nobody')])
})
