import { expect, test } from 'vitest'
import { DEAL, START_ROUND } from '../../client'
import { ONE_ROUND, party } from '../../host/groups/party'

test('a team’s challenge and its fine count for each of its members, and nobody else', async () => {
  const deck = ['cube', 'octahedron', 'tetrahedron', 'dodecahedron', 'safe', 'dodecahedron']
  const { referee, screen, teams } = await party('call-me', { ...ONE_ROUND, decks: [deck] })
  await referee.do('table.cover', { cover: null })
  await referee.play(START_ROUND, DEAL, DEAL, DEAL, DEAL, { type: 'penalty', offender: 2 })
  await referee.play(DEAL, DEAL, { type: 'award', winner: 0 }, { type: 'end-round' })

  await expect.poll(() => screen.summary?.results.length).toBe(1)
  const namesFor = (award) => screen.summary.awards.find(({ kind }) => kind === award).names
  expect(namesFor('challenges')).toEqual(teams[0].toSorted())
  expect(namesFor('fines')).toEqual(teams[2].toSorted())
})
