import { expect, test } from 'vitest'
import { PRESETS } from '@shared/ranking/presets'
import { seriesForm } from '@shared/score-sheets/form'
import { finishedSheet, standingOf } from '@shared/score-sheets/reading'
import { inHeat, rule } from '../../host/rulings'
import { startCup, swiss } from '../../host/tournament/cup'

const OTHER_END = { won: 'lost', lost: 'won', drawn: 'drawn' }
const SETUP = { game: 'Netrunner', options: null, format: swiss(1), rules: PRESETS['card-game'] }

/** Ann against Bo, in the best of three. */
async function series() {
  const cup = await startCup(2, { ...SETUP, range: { min: 2, max: 2 } })
  const [{ title, id }] = cup.view.heats
  const heat = { tournamentId: cup.tournamentId, heat: id }
  const sheetOf = (ends) => {
    const lines = [
      { players: ['Ann'], games: ends },
      { players: ['Bo'], games: ends.map((end) => OTHER_END[end]) },
    ]
    return { game: SETUP.game, decidedBy: 'highest', form: seriesForm(3), lines }
  }
  const open = () => cup.referee.scoreSheets[0]
  return {
    cup,
    give: (name, penalty, more) => rule(cup.room, inHeat(cup, title), name, penalty, more),
    enter: (ends) => cup.do('result.enter', { sheet: sheetOf(ends), heat }),
    correct: async (ends) =>
      cup.do('result.correct', { ...(await cup.resultOf(title)), sheet: sheetOf(ends) }),
    score: () =>
      [0, 1]
        .map((who) => cup.heat(title).seats.find(({ entrant }) => entrant === who).score)
        .join('–'),
    openSheet: () => cup.do('sheet.open', { subject: { kind: 'heat', ...heat } }),
    sheet: () => open().sheet,
    onSheet: (name) =>
      standingOf(open().sheet).lines.find(({ members }) => members[0].name === name).total,
    save: () =>
      cup.do('result.enter', { sheet: finishedSheet(open().sheet), sheetId: open().id, heat }),
  }
}

test.each([
  ['game-loss', ['won', 'won'], '2–0', '2–1'],
  ['game-loss', ['won', 'lost', 'won'], '2–1', '1–2'],
  ['game-loss', ['drawn', 'lost'], '0–1', '0–2'],
])('a %s turns %j from %s to %s, before or after', async (penalty, ends, typed, ruled) => {
  for (const isBefore of [true, false]) {
    const { give, enter, score } = await series()
    if (!isBefore) await enter(ends)
    const undo = await give('Ann', penalty)
    if (isBefore) await enter(ends)
    expect(score()).toBe(ruled)
    await undo()
    expect(score()).toBe(typed)
  }
})

test('an open sheet shows the game that is awarded, which then counts once', async () => {
  const { cup, give, openSheet, sheet, onSheet, save, correct, score } = await series()
  const undo = await give('Ann', 'game-loss')
  const { sheetId } = await openSheet()
  expect(onSheet('Bo')).toBe(1)
  await undo()
  expect(onSheet('Bo')).toBeNull()
  await undo(false)
  const edits = sheet().players.map(({ key, name }) => {
    return { type: 'cell', line: key, slot: '0.0', text: name === 'Ann' ? '11' : '9' }
  })
  await cup.do('sheet.edit', { sheetId, edits })
  await save()
  expect(score()).toBe('1–1')
  await correct(['won', 'won'])
  expect(score()).toBe('2–1')
  await undo()
  expect(score()).toBe('2–0')
})

test('a match loss turns a series to 0–2, and if both have one, nobody has won it', async () => {
  const { cup, give, enter, score } = await series()
  await enter(['won', 'won'])
  await give('Ann', 'match-loss')
  expect(score()).toBe('0–2')
  await give('Bo', 'match-loss')
  expect(cup.view.standings.map(({ points }) => points)).toEqual([0, 0])
})

test('game losses decide a series that has no games, and an undo has that played after all', async () => {
  const { cup, give, openSheet, save, score, onSheet } = await series()
  const undos = [await give('Ann', 'game-loss'), await give('Ann', 'game-loss')]
  await openSheet()
  await save()
  expect([score(), cup.view.step]).toEqual(['0–2', 'finished'])
  for (const undo of undos) await undo()
  expect([cup.view.heats[0].status, onSheet('Bo')]).toEqual(['ready', null])
})

test('both can have a game loss, but points cannot come off a score that is games won', async () => {
  const { give, enter, score } = await series()
  await give('Ann', 'game-loss')
  await give('Bo', 'game-loss')
  await expect(give('Ann', 'score', { points: 5 })).rejects.toThrow('scored in games')
  await enter(['won'])
  expect(score()).toBe('2–1')
})
