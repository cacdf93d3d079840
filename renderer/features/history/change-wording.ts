import type { Change, ResultRecord } from '@shared/protocol/results'
import { figure, isolated, shortDate } from '@renderer/ui/wording'
import { bonusOrPenalty, finishOf, inFinishingOrder, nameOfSide, titled } from './result-wording'

export interface WordedChange {
  sentence: string
  details: { label: 'Was' | 'Became' | 'As' | 'Why'; text: string }[]
}

export function worded({ action, reason, subject }: Change): WordedChange {
  const why = (text: string | null): WordedChange['details'] =>
    text ? [{ label: 'Why', text: isolated(text) }] : []

  if (subject.kind === 'points') {
    const { adjustment, player, stands } = subject
    const [name, points] = [isolated(player.name), bonusOrPenalty(adjustment.points)]
    const reversal = `${stands ? 'Brought' : 'Took'} back ${name}’s ${points}`
    const only = adjustment.season === null ? '' : `, in ${isolated(adjustment.season)} only`
    const dated = `dated ${shortDate(adjustment.date)}${only}`
    const sentence = `${action === 'reversed' ? reversal : `Gave ${name} a ${points}`}, ${dated}.`
    return { sentence, details: why(adjustment.reason) }
  }

  const { before, after } = subject
  if (before && after) {
    const [was, now] = [summary(before, after), summary(after, before)]
    const verb = action === 'reversed' ? 'Reversed a change to' : 'Corrected'
    const details: WordedChange['details'] = [
      { label: 'Was', text: was },
      { label: 'Became', text: now },
    ]
    return { sentence: `${verb} ${named(after)}.`, details: [...details, ...why(reason)] }
  }

  const result = after ?? before
  if (!result) return { sentence: 'Changed a result that is gone.', details: why(reason) }
  const reversal = after ? 'Brought back' : 'Took back'
  const verb = action === 'reversed' ? reversal : after ? 'Entered' : 'Voided'
  return {
    sentence: `${verb} ${named(result)}.`,
    details: [{ label: after ? 'As' : 'Was', text: summary(result, result) }, ...why(reason)],
  }
}

function named(result: ResultRecord): string {
  return `${titled(result)} of ${shortDate(result.date)}`
}

/** Its game, date and rounds are told only where they differ from the `other` version's. */
function summary(result: ResultRecord, other: ResultRecord): string {
  const otherRounds = new Map(other.sides.map((side) => [nameOfSide(side), side.rounds?.join()]))
  const sides = inFinishingOrder(result).map((side) => {
    const changed = side.rounds && side.rounds.join() !== otherRounds.get(nameOfSide(side))
    const rounds = side.rounds?.map((points) => (points === null ? '–' : figure(points)))
    const score = side.score !== null && figure(side.score)
    return [finishOf(side), nameOfSide(side), score, changed && `(${rounds?.join(', ')})`]
      .filter(Boolean)
      .join(' ')
  })
  const context = [
    result.game !== other.game && titled(result),
    result.date !== other.date && shortDate(result.date),
  ]
  return [...context, ...sides].filter(Boolean).join(' · ')
}
