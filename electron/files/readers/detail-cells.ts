import { lineOfText } from '@shared/base/fields'
import { parseOrRefuse, refuse } from '@shared/base/refusal'
import type { SheetForm } from '@shared/score-sheets/form'
import { awardedSchema, formSchema } from '@shared/score-sheets/schemas'
import { GAME_ENDS, type GameEnd } from '@shared/score-sheets/series'
import { quoted, type Cell } from '../sheets/grid'
import { readRounds } from './result-cells'

const teamName = lineOfText('A team’s name')

export function readTeamName(cell: Cell): string | null {
  return cell === '' ? null : parseOrRefuse(teamName, String(cell), 'The team’s name')
}

/** Rounds are parted by semicolons, and their categories by bars. */
export function readCategories(cell: Cell): (number | null)[][] | null {
  if (cell === '') return null
  return String(cell)
    .split(';')
    .map((round) => readRounds(round) ?? [null])
}

export function readGames(cell: Cell): (GameEnd | null)[] | null {
  if (cell === '') return null
  return String(cell)
    .split('|')
    .map((part) => {
      const word = part.trim().toLowerCase()
      const end = word === '' ? null : GAME_ENDS.find((each) => each === word)
      if (end !== undefined) return end
      refuse('games', `${quoted(cell)} is not a list of games. Write it like won | drawn | lost.`)
    })
}

export function readAwarded(cell: Cell): number | null {
  return parseOrRefuse(awardedSchema, Number(cell), 'The games awarded') || null
}

export function readForm(cell: Cell): SheetForm | null {
  if (cell === '') return null
  try {
    return formSchema.parse(JSON.parse(String(cell)))
  } catch {
    refuse('form', `${quoted(cell)} is not a score sheet as Close Call writes one.`)
  }
}
