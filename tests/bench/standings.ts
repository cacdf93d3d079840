import { evenings, folderWith } from './history'
import type { Measure } from './measure'
import { serve } from './served'
import { median, ms, ratio } from './statistics'

const SIZES = [100_000, 10_000]
const STARTS = 3
const FIRST_STARTS = 7
const RESULTS_A_START = 5

/** A host that has just started. Each answer is checked to count every result that there is. */
async function openLeague(folder: string, results: number) {
  const host = await serve(folder)
  const referee = await host.referee()
  const { seasonId } = referee.view('evening')

  async function timeStandings(first?: () => Promise<unknown>): Promise<number> {
    const began = performance.now()
    await first?.()
    const { rows } = await referee.do('league.standings', { seasonId })
    const time = performance.now() - began
    const played = rows.reduce((sum, row) => sum + row.played, 0)
    if (played !== 4 * results) throw new Error(`It counted ${played / 4} of ${results} results.`)
    // The summary is worked out too, and must not run on into the other host's turn.
    while (!referee.view('summary')) await referee.arrival('summary')
    return time
  }

  function afterEntering(sheet): Promise<number> {
    results += 1
    return timeStandings(() =>
      referee.do('result.enter', { sheet, confirmed: ['confirm-another-game'] }),
    )
  }
  return { first: await timeStandings(), afterEntering, stop: host.stop }
}

export const standingsGrowth: Measure = {
  key: 'standingsGrowth',
  what: 'standings and ratings for 100,000 results, over those for 10,000',
  target: 12,
  async take() {
    const folders = [await folderWith(SIZES[0]), await folderWith(SIZES[1])]
    const [{ sheets }] = evenings(100)
    const [firsts, laters] = [SIZES.map(() => []), SIZES.map(() => [])]
    for (let start = 0; start < STARTS; start += 1) {
      const leagues = []
      for (const [index, size] of SIZES.entries()) {
        leagues.push(await openLeague(folders[index], size + start * RESULTS_A_START))
        firsts[index].push(leagues[index].first)
      }
      for (const sheet of sheets.splice(0, RESULTS_A_START)) {
        for (const index of SIZES.keys())
          laters[index].push(await leagues[index].afterEntering(sheet))
      }
      await Promise.all(leagues.map((league) => league.stop()))
    }

    const waits = Object.entries({ 'first after a start': firsts, 'after a result': laters }).map(
      ([when, times]) => ({ when, large: median(times[0]), small: median(times[1]) }),
    )
    return {
      figure: Math.max(...waits.map(({ large, small }) => ratio(large, small))),
      notes: waits.map(
        ({ when, large, small }) => `${when}: ${ms(large)} for 100,000, ${ms(small)} for 10,000`,
      ),
    }
  },
}

export const firstStandingsMs: Measure = {
  key: 'firstStandingsMs',
  what: 'the first standings after a start with 25,000 results, asked for at once',
  target: 500,
  async take() {
    const folder = await folderWith(25_000)
    const times = []
    for (let start = 0; start < FIRST_STARTS; start += 1) {
      const league = await openLeague(folder, 25_000)
      times.push(league.first)
      await league.stop()
    }
    const range = `${ms(Math.min(...times))} to ${ms(Math.max(...times))}`
    return {
      figure: Math.round(median(times)),
      notes: [`the median of ${times.length} starts, from ${range}`],
    }
  },
}
