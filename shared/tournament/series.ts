import { refuse } from '../base/refusal'
import { isGameId } from '../games/registry'
import type { BestOf } from '../score-sheets/form'
import { isKnockout, tableSizeOf, type Setup } from './setup'
import type { Bracket, Heat, Tournament } from './tournament'

export type Stage = keyof NonNullable<Setup['series']>
export type SeriesSetup = Pick<Setup, 'game' | 'format' | 'rules' | 'series'>

const STAGES: Record<Stage, string> = {
  rounds: 'The rounds have',
  knockout: 'The knockout has',
  final: 'The final has',
}

export function stageOf(bracket: Bracket): Stage {
  if (bracket === 'rounds') return 'rounds'
  return bracket === 'final' || bracket === 'reset' ? 'final' : 'knockout'
}

/**
 * The stages that can be series, in order, with their lengths. One that is not set is as long as the
 * one before. A game that we deal has none, since its heat is one match, whose options set its length.
 */
export function seriesLengths({ game, format, rules, series }: SeriesSetup): Map<Stage, BestOf> {
  const knockout = isKnockout(format) ? format : format.cut?.format
  const stages: Stage[] = []
  if (!isKnockout(format) && tableSizeOf(format) === 2) stages.push('rounds')
  if (knockout && tableSizeOf(knockout) === 2) stages.push('knockout', 'final')
  let length = rules.bestOf ?? 1
  return new Map(
    isGameId(game) ? [] : stages.map((stage) => [stage, (length = series?.[stage] ?? length)]),
  )
}

/** Null for a plain game. Under rules that count games, even one game is scored 1–0. */
export function bestOfIn(setup: SeriesSetup, bracket: Bracket): BestOf | null {
  const length = seriesLengths(setup).get(stageOf(bracket)) ?? null
  return length === 1 && !setup.rules.bestOf ? null : length
}

/** The new set-up, in which a stage that has a result stays as long as it was. May `refuse`. */
export function withBegunStagesKept({ setup: before, heats }: Tournament, setup: Setup): Setup {
  const hasResult = ({ plays }: Heat): boolean => plays.some(({ outcome }) => outcome)
  const begun = new Set(heats.filter(hasResult).map(({ bracket }) => stageOf(bracket)))
  return [...seriesLengths(before)].reduce((soFar, [stage, length]) => {
    if (!begun.has(stage) || seriesLengths(soFar).get(stage) === length) return soFar
    if (setup.series?.[stage]) {
      refuse('started', `${STAGES[stage]} a result already, so the number of games stays as it is.`)
    }
    return { ...soFar, series: { ...soFar.series, [stage]: length } }
  }, setup)
}
