import { expect, test } from 'vitest'
import { everyRow } from '../../data-folder'
import { upload as uploadFile } from '../../files/imports/importing'
import { upload } from '../../host/photos'
import { openRoom } from '../../host/room'

const HEADER = 'Timestamp,Name,What is your favourite food?,Which team are you in?,Shoe size'
const FIRST = [
  HEADER,
  '2026-03-02 09:00,Ana Silva,Soup,Sales,38',
  '2026-03-02 10:00,Ben Okafor,Rice,Legal,44',
  '2026-03-02 11:00,Cy Young,Nuts,Stores,41',
  '2026-03-02 12:00,Dee Park,Figs,Design,36',
]
const GROWN = [...FIRST, '2026-03-03 09:00,Eli Roth,Cake,Sales,43']

async function ask(room, type, lines, choices = {}, name = 'Team.csv') {
  const { uploadId } = await uploadFile(room, lines.join('\n'), 'deck', name)
  return room.referee.do(type, { uploadId, choices })
}
const imported = (room, ...file) => ask(room, 'import.applyDeck', ...file)
const read = (room, deckId) => room.referee.do('deck.read', { deckId })
const told = ({ cards }) => cards.map(({ name, facts }) => [name, ...facts].join('|'))

/** Imported without the shoes, and then edited in every way. */
async function editedDeck() {
  const room = await openRoom()
  const roles = ['ignore', 'player', 'fact', 'fact', 'ignore']
  const { deckId } = await imported(room, FIRST, { roles })
  const [ana, ben, cy] = (await read(room, deckId)).cards
  const portrait = await upload(room.running)
  const edit = (type, fields) => room.referee.do(type, { deckId, ...fields })
  await edit('card.save', { cardId: ana.id, name: 'Annie', facts: ana.facts, portrait })
  await edit('card.save', { cardId: ben.id, name: ben.name, facts: ['Jollof', 'Legal'] })
  await edit('card.delete', { cardId: cy.id })
  const labels = [
    { label: 'Works in', from: 'Team' },
    { label: 'Dish', from: 'Food' },
  ]
  await edit('deck.change', { name: 'Away day', labels })
  return { room, deckId, before: await read(room, deckId) }
}

test('the same form again adds the new people, and undoes no edit', async () => {
  const { room, deckId, before } = await editedDeck()
  const report = await imported(room, GROWN, {}, 'Team (1).csv')
  const after = await read(room, deckId)
  expect({ ...after, cards: after.cards.slice(0, 3) }).toEqual(before)
  expect(told(after).slice(3)).toEqual(['Eli Roth|Sales|Cake'])
  expect(report.columns[4].reason).toBe('not in this deck')
  expect(report.differences.first.map(({ message }) => message)).toEqual([
    'Ben Okafor’s Dish stays “Jollof”. In the sheet it is “Rice”.',
    'Cy Young’s card was deleted, and stays out.',
  ])
})

test('the sheet’s word can be taken instead, and names and photos stay', async () => {
  const { room, deckId, before } = await editedDeck()
  await imported(room, FIRST, { overwrite: true })
  const after = await read(room, deckId)
  expect(after.cards[0]).toEqual(before.cards[0])
  expect(told(after).slice(1)).toEqual([
    'Ben Okafor|Legal|Rice',
    'Dee Park|Design|Figs',
    'Cy Young|Stores|Nuts',
  ])
})

test('a column that is asked for later is filled in on the old cards too', async () => {
  const { room, deckId } = await editedDeck()
  await room.referee.do('card.save', { deckId, name: 'Guest', facts: ['', 'Pie'] })
  expect(await imported(room, FIRST, { named: { fact: ['Shoe size'] } })).toMatchObject({
    updated: 3,
  })
  expect(told(await read(room, deckId))).toEqual([
    'Annie|Sales|Soup|38',
    'Ben Okafor|Legal|Jollof|44',
    'Dee Park|Design|Figs|36',
    'Guest||Pie|',
  ])
})

test('a consent box is not taken for a fact that everybody answered alike', async () => {
  const room = await openRoom()
  const lines = ['Name,I agree to be shown,Do you have any pets?', 'Ana,Yes,Yes']
  const { deckId } = await imported(room, lines, {
    roles: [null, null, 'fact'],
    labels: [null, null, 'Animals'],
  })
  await imported(room, [...lines, 'Ben,Yes,No'])
  expect(told(await read(room, deckId))).toEqual(['Ana|Yes', 'Ben|No'])
})

test('a yes or no is asked about once, and nothing goes in until then', async () => {
  const room = await openRoom()
  const lines = ['Name,Pet,Saako?,Birthday', 'Ana,Cat,Kyllä,14 March', 'Ben,Dog,Ei,3 June']
  await expect(imported(room, lines)).rejects.toThrow('column C, “Saako?”')
  expect(everyRow(room.folder).decks).toEqual([])
  const { deckId } = await imported(room, lines, { roles: [null, null, 'consent', 'fact'] })
  await imported(room, [...lines, 'Cy,Rat,Ei,1 May', 'Dee,Owl,Kyllä,2 May'])
  expect(told(await read(room, deckId))).toEqual(['Ana|Cat|14 March', 'Dee|Owl|2 May'])
})

test('a private column that nobody is known to have asked for stays off new cards', async () => {
  const room = await openRoom()
  const { deckId } = await room.referee.do('deck.create', { name: 'Team', labels: ['Allergies'] })
  await room.referee.do('card.save', { deckId, name: 'Ana', facts: ['Nuts'] })
  const { columns } = await imported(room, ['Name,Allergies', 'Ana,Nuts', 'Ben,Fish'])
  expect(told(await read(room, deckId))).toEqual(['Ana|Nuts', 'Ben|'])
  expect(columns[1].reason).toBe('health or diet, though older cards have it')
})

const ASKED = 'Name,Are you coming?,Pet,May we show your card?'
const AGREED = [ASKED, 'Ana Silva,Yes,Cat,Yes', 'Ben Okafor,Yes,Axolotl,Yes']

test.each(['Yes,,No', 'Yes,,', 'No,,No'])(
  'somebody who has a card and then answers %s leaves the deck and the table',
  async (answers) => {
    const room = await openRoom()
    const { deckId } = await imported(room, AGREED)
    const players = ['Ada', 'Bo', 'Cy', 'Di']
    await room.referee.do('match.start', { game: 'three-three', players, deckId })
    expect(JSON.stringify(room.referee.people)).toContain('Okafor')

    const report = await imported(room, [...AGREED, `Ben Okafor,${answers}`])
    expect(report.unwilling.first[0].message).toMatch(
      /^Ben Okafor .* taken out of the deck and its matches.$/,
    )
    expect(JSON.stringify([room.referee.people, everyRow(room.folder)])).not.toMatch(/Okafor|Axol/)
    await imported(room, AGREED)
    expect(told(await read(room, deckId))).toEqual(['Ana Silva|Cat'])
  },
)

test('a card that was made by hand goes for a refusal, and not for a blank', async () => {
  const room = await openRoom()
  const { deckId } = await room.referee.do('deck.create', { name: 'Team', labels: ['Pet'] })
  for (const name of ['Cy Young', 'Dee Park'])
    await room.referee.do('card.save', { deckId, name, facts: [''] })
  await imported(room, [ASKED, 'Cy Young,Yes,Rat,', 'Dee Park,Yes,Owl,No'])
  expect(told(await read(room, deckId))).toEqual(['Cy Young|'])
})

const SAMS = 'Name,Email,Pet,Town,May we show your card?'
const [CAT, OWL] = ['Sam,a@example.com,Cat,Leeds', 'Sam,b@example.com,Owl,York']

test.each([
  ['has been sorted', [CAT, OWL], [`${OWL},No`, `${CAT},Yes`]],
  ['has lost a row', [CAT, OWL], [`${OWL},No`]],
  ['has a new Sam at the top', [CAT], [`${OWL},No`, `${CAT},Yes`]],
])('a namesake keeps their own card when the sheet %s', async (_, before, after) => {
  const room = await openRoom()
  const { deckId } = await imported(room, [SAMS, ...before.map((row) => `${row},Yes`)])
  const [theirs] = (await read(room, deckId)).cards
  await imported(room, [SAMS, ...after], { overwrite: true })
  expect((await read(room, deckId)).cards).toEqual([theirs])
})

test.each([
  ['on a later sheet', [`${OWL},No`]],
  ['with no answers', ['Sam,,,,No']],
  ['with no address', [`${CAT},Yes`, 'Sam,,Owl,York,No']],
])('a Sam who refuses %s takes no card, and the host is told', async (_, rows) => {
  const room = await openRoom()
  const { deckId } = await imported(room, [SAMS, `${CAT},Yes`])
  const { unwilling } = await imported(room, [SAMS, ...rows, 'Ana,,Rat,Hull,Yes'])
  expect(unwilling.first[0].message).toContain('A card of that name stays')
  expect(told(await read(room, deckId))).toEqual(['Sam|Cat|Leeds', 'Ana|Rat|Hull'])
})

test('another form for the same people makes another deck', async () => {
  const { room } = await editedDeck()
  const quiz = [
    'Name,Film,Team',
    'Ana Silva,Up,Sales',
    'Ben Okafor,Jaws,Legal',
    'Dee Park,Big,Design',
  ]
  expect((await imported(room, quiz, {}, 'Quiz.csv')).deck).toMatchObject({
    name: 'Quiz',
    isNew: true,
  })
})

test('somebody who was typed in is known by name, and their namesake is not', async () => {
  const room = await openRoom()
  const { deckId } = await room.referee.do('deck.create', { name: 'Team', labels: ['Food'] })
  await room.referee.do('card.save', { deckId, name: 'SAM', facts: ['Soup'] })
  const lines = ['Name,Food', 'Sam,Soup', 'Sam,Cake']
  await imported(room, lines)
  await imported(room, lines)
  expect(told(await read(room, deckId))).toEqual(['SAM|Soup', 'Sam|Cake'])
})

test('a preview changes nothing, nor does an import with a problem', async () => {
  const { room } = await editedDeck()
  const before = everyRow(room.folder)
  const crowd = Array.from({ length: 498 }, (_, at) => `2026-03-04 09:00,Guest ${at},Tea,Sales,40`)
  await ask(room, 'import.previewDeck', GROWN)
  await expect(imported(room, [...FIRST, ...crowd])).rejects.toThrow('this would make 501')
  expect(everyRow(room.folder)).toEqual(before)
})

test('what is remembered of a deleted card does not spell its name, and goes with the deck', async () => {
  const { room, deckId } = await editedDeck()
  expect(everyRow(room.folder).deck_imports).toHaveLength(4)
  expect(JSON.stringify(everyRow(room.folder))).not.toMatch(/young/i)
  await room.referee.do('deck.delete', { deckId })
  expect(everyRow(room.folder).deck_imports).toEqual([])
})
