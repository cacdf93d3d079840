import { compareMoves, WARM_UP } from './compare-moves'
import type { Measure } from './measure'
import { addressOf, joinByPhone, Table } from './table'
import type { Viewer } from './viewer'

const CROWD = Array.from({ length: 100 }, (_, index) => `Guest ${index + 1}`)
const TABLES = CROWD.length / 4

function finish(referee: Viewer, game: number): Promise<unknown> {
  const first = (game % TABLES) * 4
  const lines = CROWD.slice(first, first + 4).map((name, seat) => ({
    players: [name],
    score: (game * 7 + seat * 13) % 31,
  }))
  return referee.do('result.enter', {
    sheet: { game: 'Azul', decidedBy: 'highest', lines },
    confirmed: ['confirm-another-game'],
  })
}

/** Each has played once, so each has standings of their own. */
async function letCrowdIn({ host, referee }: Table): Promise<Viewer[]> {
  const phones = []
  for (let game = 0; game < TABLES; game += 1) await finish(referee, game)
  for (const [index, name] of CROWD.entries()) {
    phones.push(await joinByPhone(host, referee.view('phones').code, name, addressOf(index)))
  }
  await referee.do('phones.admit-all')
  return phones
}

export const crowdToQuiet: Measure = {
  key: 'crowdToQuiet',
  what: 'a move with 100 phones on the standings and a result each second, over one with none',
  target: 2,
  async take() {
    const [crowded, quiet] = [await Table.after(WARM_UP), await Table.after(WARM_UP)]
    const phones = await letCrowdIn(crowded)
    const editions = () => phones.map((phone) => phone.view('standings').edition)

    const entered = []
    let lastAt = 0
    /** Only in the crowded host's turns, so that its work does not slow the quiet one. */
    function moveInCrowd(): Promise<number> {
      if (performance.now() - lastAt >= 1000) {
        lastAt = performance.now()
        entered.push(finish(crowded.referee, TABLES + entered.length))
      }
      return crowded.move()
    }
    await Promise.all(phones.map((phone) => phone.do('ping')))
    const before = Math.max(...editions())
    const found = await compareMoves({ crowded: moveInCrowd, quiet: quiet.move })
    await Promise.all(entered)
    const updates = Math.min(...editions()) - before
    if (updates < entered.length - 1) throw new Error('The crowd was not told of each result.')
    await Promise.all([crowded.host.stop(), quiet.host.stop()])
    return { ...found, notes: [...found.notes, `${entered.length} other tables finished`] }
  },
}
