import { listed } from '@shared/base/text'
import type { Decision, Dispute, OpenVote } from '@shared/protocol/decisions'
import { countInWords, turnout } from '@renderer/features/polls/wording'
import { isolated, namer, quoted } from '@renderer/ui/wording'

export interface Lines {
  subject: string
  outcome: string
}

export function disputeQuestion({ about, names }: Dispute): string {
  return about === 'play' ? `Allow ${listed(names.map(isolated))}’s play?` : 'Who is right?'
}

/** In the referee's own words, if they were typed. */
const asAsked = (dispute: Dispute): string =>
  dispute.text ? quoted(dispute.text) : disputeQuestion(dispute)

export function decisionLines(decision: Decision): Lines {
  const again = decision.nth > 1 ? ` ${decision.nth}` : ''
  switch (decision.kind) {
    case 'coin':
      return {
        subject: `Coin toss${again}`,
        outcome: decision.side === 'heads' ? 'Heads' : 'Tails',
      }
    case 'player':
      return { subject: `Random player${again}`, outcome: isolated(decision.name) }
    case 'vote': {
      const { dispute, count } = decision
      const outcome = countInWords(count, namer(dispute.names))
      return { subject: `Vote: ${asAsked(dispute)}`, outcome }
    }
  }
}

export function voteLines(vote: OpenVote): Lines {
  const outcome = vote.voters > 0 ? turnout(vote) : 'Show of hands'
  return { subject: `Vote: ${asAsked(vote.dispute)}`, outcome }
}

/** What only the log says. */
export function decisionDetail(decision: Decision): string {
  if (decision.kind === 'coin') return ''
  if (decision.kind === 'player') return `From ${listed(decision.among.map(isolated))}`
  const involved = `Involved: ${listed(decision.dispute.names.map(isolated))}`
  return decision.hands > 0 ? `${involved}. ${decision.hands} by a show of hands` : involved
}
