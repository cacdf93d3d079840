import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { factLabel } from '@shared/protocol/decks'
import { phoneNumberIn } from '../../../../electron/files/decks/contacts'
import { labelFor } from '../../../../electron/files/decks/labels'
import { titleOfFile } from '../../../../electron/files/decks/target-deck'
import { planned } from './planning'

test.each([
  ["What's your favourite food?", 'Food'],
  ['What is your favorite movie of all time?', 'Movie'],
  ['3. What’s your hidden talent? (Be honest!) *', 'Hidden talent'],
  ['What is your least favourite food?', 'Least favourite food'],
  ['WHAT IS YOUR FAVOURITE FOOD?', 'Food'],
  ['Favourite film?', 'Film'],
  ['Favourite film', 'Favourite film'],
  ['Your favourite book, and why', 'Book'],
  ['How old are you?', 'Age'],
  ['What do you do for a living?', 'Job'],
  ['What do you do in your spare time?', 'Hobby'],
  ['Where are you from?', 'From'],
  ['Which team are you in?', 'Team'],
  ['What kind of music do you like?', 'Music'],
  ['How many countries have you visited?', 'Countries'],
  ['Do you have any pets?', 'Pets'],
  ['If you could have any superpower, what would it be?', 'Superpower'],
  ['Please tell us a fun fact about yourself.', 'Fun fact'],
  ['Tea or coffee?', 'Tea or coffee'],
  ['Rate these from 1 to 5 [Camping]', 'Camping'],
  ['Was ist dein liebstes Urlaubsziel in Europa?', 'Was ist dein liebstes…'],
])('“%s” is labelled %s', (question, label) => {
  expect(labelFor(question)).toBe(label)
})

test('whatever the headings, the suggested labels can go on a card', async () => {
  const heading = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.lorem({ mode: 'sentences' }),
    fc.constantFrom('Food?', '?', '(*)', ':'),
  )
  const property = fc.asyncProperty(fc.array(heading, { maxLength: 10 }), async (headings) => {
    const person = { Name: 'Ada', ...Object.fromEntries(headings.map((each) => [each, 'x'])) }
    const { labels, problems } = await planned([JSON.stringify([person])])
    expect(problems).toEqual([])
    for (const label of labels) expect(factLabel.parse(label)).toBe(label)
  })
  await fc.assert(property, { seed: 7, numRuns: 200 })
})

test.each([
  '07700 900123',
  '+44 7700 900123',
  '(202) 555-0142',
  '202.555.0142',
  '555-0142',
  '06 12 34 56 78',
  7700900123,
  '4.47701E+11',
  'ring 020 7946 0958 after six',
])('%s is a phone number', (cell) => {
  expect(phoneNumberIn(cell)).toBeDefined()
})

test.each([
  34,
  1987,
  '25-34',
  '1990-1995',
  '2019 2020 2021',
  '14/03/1987',
  '03.04.1987',
  '1987-03-14',
  '03/04/87',
  19870314,
  '1 000 000',
  '£1234567890',
  '3.14159265',
  '4 8 15 16 23 42',
  '10000-15000',
  1000000000,
  '34 (1991)',
  'Blink-182',
])('%s is not a phone number', (cell) => {
  expect(phoneNumberIn(cell)).toBeUndefined()
})

test('private columns are known by what they hold, whatever their headings', async () => {
  const { labels, reasons, report } = await planned([
    'Wann,Name,Post,Nummer,Born,Birthday,Which phone do you have?,Bild',
    '02.03.2026 09:14:07,Ana,ana@example.com,0171 3920012,1987,14/03/1987,Pixel 8,https://example.com/1',
  ])
  expect(labels).toEqual(['Born', 'Phone'])
  expect(reasons.filter(Boolean)).toEqual([
    'timestamps',
    'e-mail addresses',
    'phone numbers',
    'dates',
    'links',
  ])
  expect(JSON.stringify(report)).not.toMatch(/ana@|3920012|14.03/)
})

test('a quiz’s marks are left out, and do not take an answer’s label', async () => {
  const { labels, cards } = await planned([
    'Timestamp,Total score,Name,Name [Score],Food [Score],Food,Food [Feedback]',
    '2026-03-02 09:14,0.00 / 0,Ana,-- / 0,-- / 0,Pizza;Soup,Good',
  ])
  expect([labels, cards]).toEqual([['Food'], ['Ana|Pizza, Soup']])
})

test.each([
  ['anonymous', 'anonymous', 'Name2'],
  ['ana@example.com', 'SILVA Ana (Sales)', 'What should we call you?'],
])(
  'in Microsoft Forms the typed name is used, not the account’s (%s)',
  async (email, account, asked) => {
    const { cards } = await planned([
      `ID,Start time,Completion time,Email,Name,Last modified time,${asked},Pets,Points - Pets`,
      `1,3/2/26 9:00:00,3/2/26 9:05:00,${email},${account},,Ana,Cat;Dog;,0`,
    ])
    expect(cards).toEqual(['Ana|Cat, Dog'])
  },
)

test.each(['First name,Last name,Job', 'name,surname,job', 'Vorname,Name,Beruf'])(
  'the name may be in two columns: %s',
  async (header) => {
    expect((await planned([header, 'Ana,Silva,Vet'])).cards).toEqual(['Ana Silva|Vet'])
  },
)

test('a column that would be left out can be asked for, by heading or letter', async () => {
  const lines = ['Name,Email,Phone', 'Ana,ana@example.com,07700 900123']
  expect((await planned(lines, { named: { fact: ['email', 'C'] } })).cards).toEqual([
    'Ana|ana@example.com|07700 900123',
  ])
  await expect(planned(lines, { named: { fact: ['Fax'] } })).rejects.toThrow(
    'No column is headed “Fax”.',
  )
})

test('of more columns than a card holds, essays and the last are left out', async () => {
  const lines = ['Name,Essay,A,B,C,D,E,F,G,H,I', `Ana,${'word '.repeat(20)},1,2,3,4,5,6,7,8,9`]
  const { labels, reasons } = await planned(lines)
  expect(labels.join('')).toBe('ABCDEFGH')
  expect([reasons[1], reasons[10]]).toEqual(Array(2).fill('a card holds 8 facts'))
  const { problems } = await planned(lines, { roles: ['player', ...Array(10).fill('fact')] })
  expect(problems).toEqual(['0: A card holds 8 facts, and these would make 10. Leave 2 out.'])
})

test('the host’s labels must be there, and differ', async () => {
  const lines = ['Name,Food,Food,Film', 'Ana,Soup,Cake,Up']
  expect((await planned(lines)).labels).toEqual(['Food', 'Food 2', 'Film'])
  expect((await planned(lines, { labels: [null, null, 'food', ' '] })).problems).toEqual([
    '0: Columns B and C are both labelled “food”. Change one.',
    '0: Column D: A label cannot be empty.',
  ])
})

test('with no heading for names, the host says which column has them', async () => {
  const lines = ['Kollege,Essen', 'Ana,Suppe']
  expect((await planned(lines)).problems).toEqual([expect.stringContaining('No column of names')])
  expect((await planned(lines, { roles: ['player', 'fact'] })).cards).toEqual(['Ana|Suppe'])
})

test.each([
  'Team day (Responses) - Form Responses 1 (2).csv',
  'Team day.csv.zip',
  'Team day(1-14).xlsx',
  'Team_day.tsv',
])('%s makes the deck Team day', (name) => {
  expect(titleOfFile(name)).toBe('Team day')
})
