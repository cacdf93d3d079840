import { addLatecomer, swapSeats, withdraw } from '@shared/tournament/entries'
import { progressOf } from '@shared/tournament/progress'
import { takeBackRound } from '@shared/tournament/rounds/next-round'
import { rematchesIn } from '@shared/tournament/rounds/records'
import { planRounds } from '@shared/seating/planner'
import { beforeEach, expect, test, vi } from 'vitest'
import { A, announce, finish, inState, letters, playReady, social, start } from './event'

vi.mock('@shared/seating/planner', { spy: true })
beforeEach(() => void vi.mocked(planRounds).mockClear())

const rematches = (event) => rematchesIn(progressOf(event)).size

function swapInLatestRound(event) {
  const { id } = event.heats.at(-1)
  return swapSeats(event, { heat: id, source: 0 }, { heat: id - 1, source: 0 })
}

test.each([
  [15, 3, 7],
  [16, 4, 5],
  [20, 4, 5],
  [24, 4, 5],
  [25, 5, 6],
  [28, 4, 7],
  [32, 4, 8],
])(
  '%i at tables of %i play %i rounds from one plan, and no pair meets twice',
  (entrants, size, rounds) => {
    const event = finish(start(social(size, rounds), entrants))
    expect(inState(event, 'done')).toHaveLength((entrants / size) * rounds)
    expect(rematches(event)).toBe(0)
    expect(planRounds).toHaveBeenCalledTimes(1)
  },
)

test('the plan outlives a swap in the first round, and a round that is taken back', () => {
  const second = announce(playReady(swapInLatestRound(announce(start(social(4, 5), 16)))))
  expect(rematches(finish(takeBackRound(second)))).toBe(0)
  expect(planRounds).toHaveBeenCalledTimes(1)
})

test.each([
  ['a withdrawal', (event) => withdraw(event, A), 8],
  ['a latecomer', (event) => addLatecomer(event, false), 10],
  ['one for the other', (event) => addLatecomer(withdraw(event, A), false), 9],
  ['a swap', swapInLatestRound, 9],
  ['an added round', (event) => ({ ...event, setup: { ...event.setup, format: social(3, 5) } }), 9],
])('after %s the rounds that remain are planned once more', (_, change, seated) => {
  const event = finish(change(announce(playReady(announce(start(social(3, 4), 9))))))
  const last = progressOf(event).filter(({ heat }) => heat.round === event.setup.format.rounds)
  expect(new Set(last.flatMap(({ occupants }) => occupants)).size).toBe(seated)
  expect(planRounds).toHaveBeenCalledTimes(2)
})

test('where somebody has to sit out, they take turns', () => {
  const event = finish(start(social(4, 5), 5, { range: { min: 4, max: 4 } }))
  expect(inState(event, 'bye').map(letters).sort()).toEqual(['A', 'B', 'C', 'D', 'E'])
})
