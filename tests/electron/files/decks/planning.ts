import { readFileSync } from 'node:fs'
import { planDeck } from '../../../../electron/files/decks/deck-plan'
import { openPeopleSheet } from '../../../../electron/files/decks/people-sheet'

export const TEAM_DAY = readFileSync(
  new URL('../../../fixtures/forms/team-day.csv', import.meta.url),
)

/** What a file would make. `content` is bytes, or a list of lines. */
export async function planned(content, choices = {}, name = 'team.csv') {
  const bytes = Array.isArray(content) ? Buffer.from(content.join('\n')) : content
  const sheet = await openPeopleSheet({ name, bytes }, choices.sheet)
  const { report, cards } = planDeck(name, sheet, choices, [])
  const said = (list) => list.first.map(({ line, message }) => `${line}: ${message}`)
  return {
    report,
    labels: report.deck.labels,
    cards: cards.map(({ name, facts }) => [name, ...facts].join('|')),
    reasons: report.columns.map(({ reason }) => reason),
    asked: report.layout.columns
      .filter((_, column) => report.columns[column].question === 'open')
      .map(({ header }) => header),
    unwilling: said(report.unwilling),
    notes: said(report.notes),
    repeats: said(report.repeats),
    skipped: said(report.skipped),
    problems: said(report.problems),
  }
}
