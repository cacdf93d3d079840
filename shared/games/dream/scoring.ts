import type { RoundScore } from '../../engine/result'
import { at, seatsUpTo, type Seat } from '../../base/seats'
import type { Setting } from '../people/rules'
import type { Choices, Options, Play, Reveal, ShownCard, Working } from './state'

export function scoreDream(
  shown: ShownCard[],
  votes: Choices,
  dreamer: Seat,
  seats: number,
): Reveal {
  const everyone = seatsUpTo(seats)
  const cards = shown.map(({ card, player }) => ({
    card,
    player,
    voters: everyone.filter((seat) => seat !== player && votes[seat] === card),
  }))
  const drawnBy = (seat: Seat): number =>
    cards.find(({ player }) => player === seat)?.voters.length ?? 0
  const votesCast = cards.flatMap(({ voters }) => voters).length
  const everyoneFoundIt = votesCast > 0 && drawnBy(dreamer) === votesCast

  function verdictOn(seat: Seat): Working['vote'] {
    const chosen = shown.find(({ card }) => card === votes[seat])
    if (!chosen) return 'none'
    if (chosen.player === seat) return 'own-card'
    return chosen.player === dreamer ? 'right' : 'wrong'
  }

  const workings = everyone.map((seat): Working => {
    const votesDrawn = drawnBy(seat)
    if (seat === dreamer)
      return { seat, vote: null, votesDrawn, points: everyoneFoundIt ? 0 : votesDrawn }
    const vote = verdictOn(seat)
    return { seat, vote, votesDrawn, points: votesDrawn + Number(vote === 'right') }
  })
  return { cards, everyoneFoundIt, workings }
}

export function asRound(number: number, { workings }: Reveal): RoundScore {
  return {
    title: `Dream ${number}`,
    lines: workings.map(({ seat, vote, votesDrawn, points }) => ({
      seat,
      points,
      counts: { dreamer: Number(vote === null), found: Number(vote === 'right'), votesDrawn },
    })),
  }
}

export function targetReached(
  { scores }: Play,
  { options, adjustments }: Setting<Options>,
): boolean {
  return scores.some((score, seat) => score + at(adjustments, seat) >= options.target)
}
