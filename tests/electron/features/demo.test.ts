import { expect, test } from 'vitest'
import { standingOf } from '@shared/score-sheets/reading'
import { fillWithDemoSeason } from '../../../electron/features/demo'
import { openStore } from '../../../electron/store/store'
import { rows } from '../data-folder'
import { HOUR, openRoom } from '../host/room'

test.each([
  ['in the evening', 0],
  ['just after midnight', -19.9 * HOUR],
])(
  'a demo that is made %s has a shelf, results on its sheets and games going on',
  async (_, ms) => {
    const room = await openRoom()
    await room.restart(async () => {
      room.world.setClockOn(ms)
      const store = await openStore(room.folder)
      fillWithDemoSeason(store, room.world)
      store.close()
    })
    const { referee, folder } = room
    const dates = rows(
      folder,
      'SELECT DISTINCT date FROM sessions JOIN results ON session_id = sessions.id ORDER BY date',
    )
    expect([dates.length, dates.at(-1)]).toEqual([10, { date: '2026-03-06' }])

    const { results } = await referee.do('result.page')
    const resultsOf = (title) => results.filter(({ game }) => game === title)
    const tied = resultsOf('Wingspan').filter(({ sides }) => sides.some((side) => side.tieBreaks))
    expect(tied[0].sides.filter(({ place }) => place === 1)).toHaveLength(1)
    expect(resultsOf('Skull King')[0].sides[0].rounds).toHaveLength(10)
    expect(resultsOf('Hearts')[0]).toMatchObject({
      lowestWins: true,
      form: { target: 100 },
    })

    const { usual } = await referee.do('library.figures', { game: 'Wingspan' })
    expect(usual.plays).toBeGreaterThan(3)

    const [{ id: seasonId, lengths }] = referee.evening.seasons
    expect(lengths).toContainEqual({ game: 'Wingspan', minutes: expect.any(Number) })
    const { rows: catan } = await referee.do('league.standings', { seasonId, game: 'Catan' })
    expect(catan.map(({ played }) => played).sort()).toEqual([...Array(12).fill(3), 4, 4, 4, 4])

    const going = referee.scoreSheets.map(({ sheet, tableId }) => {
      const { begun, ended } = standingOf(sheet)
      return [sheet.game, tableId, begun, ended]
    })
    expect(going).toEqual([
      ['Wingspan', 1, 1, false],
      ['Skull King', 2, 5, false],
      ['Pub quiz', null, 3, false],
    ])
  },
)
