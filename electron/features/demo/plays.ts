import { drawIndex, drawOne, shuffle, type Random } from '@shared/base/random'
import { at } from '@shared/base/seats'
import { sumOf } from '@shared/base/sums'
import { scoreOf, type Sheet, type SheetLine } from '@shared/score-sheets/figures'
import { skillOf } from './venue'

type Figures = Pick<Sheet, 'decidedBy' | 'lines'>

interface DemoGame {
  /** About how long it takes this venue. */
  minutes: number
  play: (random: Random, table: string[]) => Figures
}

/** Each takes four or five players. */
export const PLAYED = {
  Wingspan: { minutes: 80, play: wingspan },
  'Skull King': { minutes: 50, play: skullKing },
  Hearts: { minutes: 40, play: hearts },
  Rummy: { minutes: 30, play: threeRounds },
  'Call Me': { minutes: 20, play: threeRounds },
  Dream: { minutes: 25, play: threeRounds },
  Domino: { minutes: 20, play: threeRounds },
  Codemaster: { minutes: 20, play: inTeams },
  'Secret Friend': { minutes: 15, play: together },
} satisfies Record<string, DemoGame>

export type DemoTitle = keyof typeof PLAYED

/** The fewest points in each of its categories, and how many more there may be. */
const WINGSPAN = [
  [24, 16],
  [3, 10],
  [6, 12],
  [8, 12],
  [0, 7],
  [0, 11],
] as const

function wingspan(random: Random, table: string[]): Figures {
  const rows = table.map((name) =>
    WINGSPAN.map(([least, more]) => least + skillOf(name) + drawIndex(random, more)),
  )
  // Ties are made commoner than they are, so that there are tie-breaks to look at.
  const [best = [], second = []] = rows.toSorted((a, b) => sumOf(b) - sumOf(a))
  if (drawIndex(random, 3) === 0) second[0] = at(second, 0) + sumOf(best) - sumOf(second)
  const food = shuffle(random, [...table.keys()])
  const lines = rows.map((row, seat): SheetLine => {
    const isTied = rows.some((other) => other !== row && sumOf(other) === sumOf(row))
    return { players: [at(table, seat)], cells: [row], tieBreaks: [isTied ? at(food, seat) : null] }
  })
  return { decidedBy: 'highest', lines }
}

function skullKing(random: Random, table: string[]): Figures {
  const lines = table.map((name) => ({
    players: [name],
    rounds: Array.from({ length: 10 }, (_, round) => {
      const bid = drawIndex(random, 2 + Math.floor(round / 3))
      const isMade = drawIndex(random, 10) < 5 + skillOf(name)
      if (bid === 0) return (isMade ? 10 : -10) * (round + 1)
      return isMade ? 20 * bid : -10
    }),
  }))
  return { decidedBy: 'highest', lines }
}

function hearts(random: Random, table: string[]): Figures {
  const lines = table.map((name) => ({ players: [name], rounds: [] as number[] }))
  const takers = table.flatMap((name) => Array<string>(6 - skillOf(name)).fill(name))
  while (lines.every((line) => (scoreOf(line) ?? 0) < 100)) {
    const tricks = [13, 4, 3, 3, 2, 1].map((points) => ({ points, taker: drawOne(random, takers) }))
    for (const { players, rounds } of lines) {
      rounds.push(sumOf(tricks.map(({ points, taker }) => (players.includes(taker) ? points : 0))))
    }
  }
  return { decidedBy: 'lowest', lines }
}

function threeRounds(random: Random, table: string[]): Figures {
  const lines = table.map((name) => ({
    players: [name],
    rounds: Array.from({ length: 3 }, () => skillOf(name) + drawIndex(random, 10)),
  }))
  return { decidedBy: 'highest', lines }
}

function inTeams(random: Random, table: string[]): Figures {
  const teams = shuffle(random, [table.slice(0, 2), table.slice(2)])
  const lines = teams.map((players, index) => ({ players, place: index + 1 }))
  return { decidedBy: 'places', lines }
}

function together(random: Random, table: string[]): Figures {
  const decidedBy = drawOne(random, ['group-won', 'group-lost'] as const)
  return { decidedBy, lines: [{ players: table }] }
}
