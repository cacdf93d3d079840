import type { BallotPaper } from '@shared/protocol/polls'
import type { Clients, Page } from '../../server/clients'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Presence } from '../devices'
import type { Table, TableNeeds } from '../tables'
import { Clocks } from './clocks'
import { decisionCommands } from './decision-commands'
import { microphoneCommands } from './microphone-commands'
import { Microphones } from './microphones'
import { Outcomes } from './outcomes'
import { pollCommands, voteCommands } from './poll-commands'
import { Polls } from './polls'
import { raceCommands } from './race-commands'
import { Races } from './races'
import { decisionsAtTables, tableDecision } from './shelf-views'
import { TableVotes, type VoteNeeds } from './table-votes'

interface Needs extends TableNeeds, VoteNeeds {
  presence: Presence
  pages: Clients<Page>
}

export const closeCallsFeature = feature((needs: Needs) => {
  const { store, world, tables, pages } = needs
  const [polls, races] = [new Map<Table, Polls>(), new Map<Table, Races>()]
  const pollsAt = (table: Table): Polls => keptFor(table, polls, () => new Polls(needs, table))
  const racesAt = (table: Table): Races => keptFor(table, races, () => new Races(table, world))
  const clocks = new Clocks(world)
  const microphones = new Microphones(world)
  const [votes, outcomes] = [new TableVotes(needs), new Outcomes(needs)]
  const shelf = { store, world, votes, outcomes }
  tables.events.on('entry', (table, entry) => pollsAt(table).foresee(entry))
  pages.events.on('left', (page) => microphones.turnOff(page))

  function reviewPolls(): void {
    tables.live.forEach(pollsAt)
    for (const each of polls.values()) each.review()
  }

  function paperFor(playerId: string): BallotPaper | null {
    const table = tables.followedBy(playerId)
    return votes.paperFor(playerId) ?? (table && pollsAt(table).paperFor(playerId))
  }

  return {
    commands: bind(
      { ...shelf, tables, pollsAt, microphones },
      { ...pollCommands, ...microphoneCommands, ...decisionCommands },
    ),
    topics: {
      poll: ({ tableId }) => (tableId === null ? null : pollsAt(tables.at(tableId)).view),
      decisions: () => decisionsAtTables(shelf),
      tableDecision: ({ tableId }) => tableDecision(shelf, tableId),
      microphone: (audience) => microphones.view(audience),
    },
    phoneCommands: bind(
      { tables, pollsAt, votes, racesAt, clocks },
      { ...voteCommands, ...raceCommands },
    ),
    phoneTopics: {
      ballot: { for: 'player', build: paperFor },
      decision: {
        for: 'player',
        build: (playerId) => outcomes.at(store.sittings.ofPlayer(playerId)?.id),
      },
    },
    reactions: [reviewPolls, () => votes.review()],
    close(): void {
      races.forEach((each) => each.close())
      outcomes.close()
    },
  }
})

function keptFor<Part>(table: Table, parts: Map<Table, Part>, make: () => Part): Part {
  const part = parts.get(table) ?? make()
  parts.set(table, part)
  return part
}
