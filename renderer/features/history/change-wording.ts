import type { Named, ScoredSide } from '@shared/league/ledger'
import type { Change, ResultRecord } from '@shared/protocol/results'
import { figure, isolated, shortDate } from '@renderer/ui/wording'
import { figureColumns, type FigureColumn } from './result-figures'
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

/** A team that has been renamed is still its players. */
function whoIsOn({ players, teamName }: ScoredSide<Named>): string | undefined {
  return players.map(({ who }) => who.id).join() || teamName
}

function named(result: ResultRecord): string {
  return `${titled(result)} of ${shortDate(result.date)}`
}

/** Its game, date, rounds, categories and tie-breaks are told only where they differ from the `other` version's. */
function summary(result: ResultRecord, other: ResultRecord): string {
  const [columns, otherColumns] = [figureColumns(result), figureColumns(other)]
  const sides = inFinishingOrder(result).map((side) => {
    const twin = other.sides.find((each) => whoIsOn(each) === whoIsOn(side))
    const differing = columns.filter(({ label, note, of }) => {
      const same = otherColumns.find((each) => each.label === label && each.note === note)
      return of(side) !== ((twin && same?.of(twin)) ?? null)
    })
    const told = ({ kind, label, note, of }: FigureColumn): string => {
      const [value, times] = [of(side), kind === 'category' && note]
      const parts = [
        kind !== 'round' && isolated(label),
        value === null ? '–' : figure(value),
        times,
      ]
      return parts.filter(Boolean).join(' ')
    }
    // A round has no name here, so it is told among all the others.
    const hasRound = differing.some(({ kind }) => kind === 'round')
    const figures = columns.filter((each) =>
      each.kind === 'round' ? hasRound : differing.includes(each),
    )
    const score = side.score !== null && figure(side.score)
    return [
      finishOf(side),
      nameOfSide(side),
      score,
      figures.length > 0 && `(${figures.map(told).join(', ')})`,
    ]
      .filter(Boolean)
      .join(' ')
  })
  const context = [
    result.game !== other.game && titled(result),
    result.date !== other.date && shortDate(result.date),
  ]
  return [...context, ...sides].filter(Boolean).join(' · ')
}
