import { counted, listed } from '../base/text'
import { titleOf } from '../games/titles'
import type { ImportReport } from './imports'
import type { Layout, Question, Remark } from '../league/readings'

const MOST_NAMED = 20

/** What an import adds, as "2 players" and "14 results". Empty if it changes nothing. */
export function additions({ newPlayers, results, adjustments, checkIns }: ImportReport): string[] {
  const counts: [number, string][] = [
    [results.added, 'result'],
    [newPlayers.count, 'player'],
    [adjustments.added, 'points adjustment'],
    [checkIns.added, 'check-in'],
  ]
  return counts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun))
}

/** What a file's remarks count. */
export function lineNoun({ format }: Layout): string {
  return format === 'bg-stats' ? 'play' : 'line'
}

export function questionText(question: Question): string {
  switch (question.about) {
    case 'column':
      return `Is “${question.header}” a player?`
    case 'tie':
      return `Two players ended level at ${titleOf(question.game)}. Is it a co-operative game?`
    case 'blankRows':
      return `Does the gap above line ${question.line} start another match?`
    case 'outcome':
      return `On line ${question.line}, who won or lost under “${question.header}”?`
    case 'inOrder':
      return `Nothing says who won. On line ${question.line}, are ${question.names} in finishing order?`
    case 'year':
      return `Dates such as “${question.text}” have no year. In which year is the earliest?`
    case 'date':
      return question.week === null
        ? 'The sheet has no dates. On which day was it played?'
        : `What is the date of “${question.week}”? The rest follow every seven days.`
  }
}

export function lowestWinsText({ lowestWins }: Layout): string {
  return `Read as won by the lowest score: ${listed(lowestWins.slice(0, MOST_NAMED))}${lowestWins.length > MOST_NAMED ? ', among others' : ''}.`
}

export function remarkText({ line, message }: Remark, layout: Layout): string {
  return line > 0 ? `${lineNoun(layout)} ${line}: ${message}` : message
}
