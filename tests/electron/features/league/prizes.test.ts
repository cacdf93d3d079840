import { expect, test } from 'vitest'
import { season } from '../../../shared/league/league'
import { standingsIn } from '../../host/ledger'
import { startCup } from '../../host/tournament/cup'

/** Its games earn nothing, so that the totals are the tournament's points alone. */
async function cupInSeason(entrants, fields) {
  const cup = await startCup(entrants)
  const scoring = { scheme: { kind: 'places', points: [0] }, tournamentPoints: [10, 6, 3, 1] }
  const { seasonId } = await cup.referee.do('season.save', { season: season(scoring, fields) })
  return { cup, seasonId, points: () => standingsIn(cup.referee, seasonId) }
}

test('final places earn points once it has finished, and follow a correction and a deletion', async () => {
  const { cup, seasonId, points } = await cupInSeason(4)
  await cup.favourites('Semi-final 1', 'Semi-final 2')
  expect(await points()).toEqual({ Ann: 0, Bo: 0, Cy: 0, Di: 0 })
  await cup.favourites('Final')
  expect(await points()).toEqual({ Ann: 10, Bo: 6, Cy: 2, Di: 2 })
  const account = await cup.do('league.account', { seasonId, playerId: cup.referee.idOf('Bo') })
  expect(account.evenings[0].adjustments).toMatchObject([{ place: 2, reason: 'Spring Cup' }])

  const sheet = cup.sheet({ Ann: 1, Bo: 2 })
  await cup.do('result.correct', { ...(await cup.resultOf('Final')), sheet })
  expect(await points()).toEqual({ Bo: 10, Ann: 6, Cy: 2, Di: 2 })
  await cup.do('tournament.delete')
  expect(await points()).toEqual({ Ann: 0, Bo: 0, Cy: 0, Di: 0 })
})

test('a walkover that ends it reaches the screens, and somebody who never played gets nothing', async () => {
  const { cup, points } = await cupInSeason(4)
  await cup.withdraw('Di')
  await cup.favourites('Semi-final 2')
  await cup.favourites('Final')
  expect(await points()).toEqual({ Ann: 10, Bo: 6, Cy: 3 })

  const other = await cupInSeason(4)
  await other.cup.favourites('Semi-final 1', 'Semi-final 2')
  await other.cup.withdraw('Ann')
  const podium = () => other.cup.room.screen.summary?.podium[0]
  await expect.poll(podium).toEqual({ place: 1, names: ['Bo'], points: 10 })
})

test.each([{ games: ['Azul'] }, { to: '2026-03-05' }])(
  'a season of %j gives none',
  async (fields) => {
    const { cup, points } = await cupInSeason(2, fields)
    await cup.playOut()
    expect(await points()).toEqual({})
  },
)
