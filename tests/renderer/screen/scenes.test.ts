import { expect, test } from 'vitest'
import { AUTOMATIC } from '@shared/protocol/screens'
import { scenesOf } from '@renderer/features/screens/scenes'
import { everybodyIn, tableSlides } from '@renderer/screen/room/table-slides'
import { factsWith } from './facts'
import { knockout, SINGLE } from './knockouts'

const PLAYED = { results: [{}], standings: [{}], podium: [{}] }
const GROUP = { name: 'Window', names: ['Ann', 'Bo'] }
const CUP = knockout(SINGLE, 4)
const CHECK_IN = { step: 'check-in', tonight: false, heats: [], standings: [], entrants: [] }
const FINISHED = { ...knockout(SINGLE, 4, { played: 4 }), step: 'finished', tonight: false }

const board = (stage, tableId, round = null) => ({ boards: [{ stage, tableId, round }] })
const step = (state, kind = 'game') => ({ kind, state, startedAt: state === 'waiting' ? null : 1 })
const plan = (...slots) => ({ tonight: true, slots })

test.each([
  ['a tournament at check-in', { tournament: CHECK_IN }, ['results', 'standings']],
  ['a plan that has not begun', { order: plan(step('waiting')) }, ['results', 'standings']],
  ['last week’s tournament', { tournament: { ...CUP, tonight: false } }, ['results', 'standings']],
  ['a table that keeps score', board('playing', 1), ['scores', 'results', 'standings']],
  ['a quiz at no table', board('playing', null, 2), ['scores', 'results', 'standings']],
  ['a quiz with no scores yet', board('blank', null, 0), ['results', 'standings']],
  ['a result that is being typed in', board('playing', null), ['results', 'standings']],
  ['a table that has its result', board('final', 1), ['results', 'standings']],
  ['a tournament alone', { tournament: CUP }, ['tables', 'bracket']],
  [
    'a tournament among other tables',
    { tournament: CUP, summary: { tables: [GROUP] } },
    ['tables', 'bracket', 'results', 'standings'],
  ],
  [
    'a plan between steps',
    { order: plan(step('done'), step('waiting')) },
    ['order', 'results', 'standings'],
  ],
  ['a break', { order: plan(step('now', 'break')), tournament: CUP }, ['order']],
  [
    'an evening that ended with a tournament',
    { tournament: FINISHED, summary: { ended: true } },
    ['podium', 'tournament-podium', 'standings'],
  ],
  [
    'an evening that ended with none on show',
    { summary: { ended: true } },
    ['podium', 'standings'],
  ],
])('an automatic screen, with %s', (_room, facts, scenes) => {
  const summary = { ...PLAYED, ...facts.summary }
  expect(scenesOf(AUTOMATIC, factsWith({ ...facts, summary }))).toEqual(scenes)
})

test('what is being prepared is shown when asked for, and what is empty is left out', () => {
  const showing = { kind: 'scenes', scenes: ['order', 'bracket', 'entrants'] }
  const facts = factsWith({ tournament: CHECK_IN, order: plan(step('waiting')) })
  expect(scenesOf(showing, facts)).toEqual(['entrants', 'order'])
})

test('groups and heats are found together, by their tables’ names', () => {
  const tables = [GROUP, { name: 'Table 10', names: ['Player 1'] }]
  const cup = knockout(SINGLE, 7)
  const heats = cup.heats.map((heat) => (heat.table === 2 ? { ...heat, tableName: 'Sofa' } : heat))
  const facts = factsWith({ summary: { tables }, tournament: { ...cup, heats } })
  const found = everybodyIn(facts).map(({ name, table }) => `${name}: ${table}`)
  expect(found).toEqual(expect.arrayContaining(['Ann: Window', 'Player 2: Sofa', 'Player 4: 1']))
  // They have a bye, and are playing something else meanwhile.
  expect(found.filter((line) => line.startsWith('Player 1'))).toEqual(['Player 1: 10'])

  const [{ sheet }] = tableSlides(facts, 170)
  const titles = sheet.columns.flat().map(({ title }) => title)
  expect(titles).toEqual(['Sofa', 'Table 1', 'Table 10', 'Window', 'Next up'])
})
