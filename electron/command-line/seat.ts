import { refuse } from '@shared/base/refusal'
import { counted } from '@shared/base/text'
import type { Plan } from '@shared/seating/plan'
import { planRounds, repeatsIn, tableSizes } from '@shared/seating/planner'
import { MAX_ROUNDS } from '@shared/seating/request'
import { MAX_PLAYERS } from '@shared/seating/table-sizes'
import { readArguments } from './arguments'

export function seat(args: string[]): void {
  const { values } = readArguments({
    args,
    options: {
      data: { type: 'string' },
      players: { type: 'string' },
      'table-size': { type: 'string' },
      rounds: { type: 'string' },
      seed: { type: 'string', default: '0' },
      format: { type: 'string', default: 'text' },
    },
  })
  const players = readNumber('players', values.players, 2, MAX_PLAYERS)
  const size = readNumber('table-size', values['table-size'], 2, MAX_PLAYERS)
  const rounds = readNumber('rounds', values.rounds, 1, MAX_ROUNDS)
  const seed = readNumber('seed', values.seed, 0, Number.MAX_SAFE_INTEGER)
  if (values.format !== 'text' && values.format !== 'json') {
    refuse('usage', `--format takes text or json, not ${JSON.stringify(values.format)}.`)
  }

  const plan = planRounds({ sizes: tableSizes(players, { size }), rounds, seed })
  const numbered = plan.map((round) =>
    round.map((table) => table.map((player) => player + 1).sort((a, b) => a - b)),
  )
  console.log(values.format === 'json' ? JSON.stringify(numbered) : asText(numbered, players))

  const { pairs, most } = repeatsIn(plan)
  if (pairs > 0) {
    console.error(
      `No plan without repeats was found. This one has ${counted(pairs, 'pair')} meeting again, ` +
        `and none more than ${most} times.`,
    )
  }
}

function readNumber(flag: string, text: string | undefined, least: number, most: number): number {
  if (text === undefined) refuse('usage', `seat needs --${flag}. See close-call --help.`)
  if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
    const given = JSON.stringify(text)
    refuse('usage', `--${flag} takes a whole number from ${least} to ${most}, not ${given}.`)
  }
  return Number(text)
}

function asText(plan: Plan, players: number): string {
  const padded = (number: number, largest: number): string =>
    String(number).padStart(String(largest).length)
  const rounds = plan.map((tables, round) => [
    `Round ${round + 1}`,
    ...tables.map((table, index) => {
      const seated = table.map((player) => padded(player, players))
      return `  Table ${padded(index + 1, tables.length)}:  ${seated.join('  ')}`
    }),
  ])
  return rounds.map((lines) => lines.join('\n')).join('\n\n')
}
