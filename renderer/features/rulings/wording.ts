import type { Penalty } from '@shared/league/penalties'
import type { EarlierRuling, Infraction, RulingCase } from '@shared/protocol/rulings'
import { figure, isolated } from '@renderer/ui/wording'

interface Choice {
  label: string
  hotkey: string
}

export const INFRACTION_CHOICES: Record<Infraction, Choice> = {
  'slow-play': { label: 'Slow play', hotkey: 'S' },
  'rules-error': { label: 'Rules error', hotkey: 'R' },
  late: { label: 'Late', hotkey: 'L' },
  conduct: { label: 'Conduct', hotkey: 'C' },
  other: { label: 'Other', hotkey: 'O' },
}

export const PENALTY_CHOICES: Record<Penalty, Choice> = {
  warning: { label: 'Warning', hotkey: 'W' },
  score: { label: 'Points off the score', hotkey: 'P' },
  standings: { label: 'Points off the standings', hotkey: 'T' },
  'game-loss': { label: 'Game loss', hotkey: 'G' },
  'match-loss': { label: 'Match loss', hotkey: 'M' },
  disqualification: { label: 'Disqualification', hotkey: 'D' },
}

/** "Slow play: 2 off the score". */
export function rulingText({ infraction, penalty, points }: EarlierRuling): string {
  const what = points > 0 ? `${figure(points)} off the ${penalty}` : PENALTY_CHOICES[penalty].label
  return `${INFRACTION_CHOICES[infraction].label}: ${what.toLowerCase()}`
}

/** What it would do here. `isNext` is for an entrant, whose game is yet to be known. */
export function effectOf(penalty: Penalty, about: RulingCase, isNext: boolean): string {
  const { tournament, standings, isSeries, hasResult } = about
  const which = isNext ? 'their next' : 'this'
  const match = tournament ? 'heat' : 'match'
  switch (penalty) {
    case 'warning':
      return 'It goes on their record, and changes no score.'
    case 'score':
      return `They come off the score of ${which} game, or are added where the lowest wins. Places follow.`
    case 'standings':
      return standings === 'league'
        ? 'They come off the league’s standings.'
        : 'They come off the first column of the tournament’s standings.'
    case 'game-loss':
      return isSeries
        ? `One game of ${which} series goes to their opponent.`
        : `Last in ${which} game, whatever the scores.`
    case 'match-loss':
      return tournament && !hasResult
        ? `Last in ${which} heat, whatever the scores. A heat of two ends at once, as a forfeit.`
        : `Last in the whole of ${which} ${match}, whatever the scores.`
    case 'disqualification':
      return tournament
        ? `Out of ${isolated(tournament)}, and last in it${isNext ? '' : ' and in this heat'}.`
        : 'Last in this match, and on their record. They can still play other games.'
  }
}
