import type { PhoneSlip, PhoneTable } from '@shared/protocol/phone-night'
import type { Scene } from './scene'
import type { Slip } from './slips'
import { ALONE, leaguePost, tournamentPost } from './whereabouts'

/** The player's own account and one other show a dispute, however large the table is. */
const ACCOUNTS_SHOWN = 2
const DONE_WITH = ['out', 'finished', 'withdrawn']

/** Whether the open tournament is what matters to a player, rather than the league night. */
export function followsTournament(scene: Scene, playerId: string): boolean {
  if (!scene.tournament) return false
  const entry = scene.entries.get(playerId)
  if (entry && !DONE_WITH.includes(entry.whereabouts.kind)) return true
  if (!entry) return !scene.isLeagueNight && !leaguePost(scene.seating, playerId)
  return !scene.seatedSinceHeats || !leaguePost(scene.seating, playerId)
}

/** Null when there is no league night and no tournament, until the evening is ended. */
export function phoneTable(scene: Scene, playerId: string): PhoneTable | null {
  const { tournament, seating, night, isLeagueNight } = scene
  const reporting = reportingOf(scene, playerId)
  if (tournament && followsTournament(scene, playerId)) {
    const entry = scene.entries.get(playerId)
    const post = entry
      ? tournamentPost(tournament, entry, playerId)
      : { ...ALONE, whereabouts: { kind: 'not-entered' } as const }
    return { tournament: tournament.setup.name, ...post, ...reporting }
  }
  if (scene.session?.ended) {
    return { tournament: null, ...ALONE, whereabouts: { kind: 'evening-over' }, ...reporting }
  }
  const post = leaguePost(seating, playerId)
  if (post) return { tournament: null, ...post, ...reporting }
  if (!isLeagueNight) return null
  const isHere = night?.attendees.some(({ id, goneHome }) => id === playerId && !goneHome)
  const whereabouts = { kind: isHere ? 'unseated' : 'absent' } as const
  return { tournament: null, ...ALONE, whereabouts, ...reporting }
}

function reportingOf(scene: Scene, playerId: string): Pick<PhoneTable, 'slips' | 'blanks'> {
  const stations = scene.stationsOf(playerId)
  const slips = stations.flatMap((station) => scene.slipsAt(station))
  // A rejection is news until somebody answers it, even while another game's slip is waiting.
  const shown = slips.filter((slip) => slip.row.resultId === null || slip === slips.at(-1))
  return {
    slips: shown.map((slip) => phoneSlip(scene, slip, playerId)),
    blanks: stations.flatMap((station) => {
      const turn = scene.nextTurn(station)
      const isAsked = shown.some((slip) => slip.station === station && slip.row.turn === turn)
      return turn === null || isAsked ? [] : scene.blank(station, turn)
    }),
  }
}

function phoneSlip(scene: Scene, slip: Slip, playerId: string): PhoneSlip {
  const { station, settlement, row } = slip
  const isOwn = ({ reports }: Slip['accounts'][number]): number =>
    Number(reports.some(({ reporterId }) => reporterId === playerId))
  const accounts = slip.accounts.toSorted((a, b) => isOwn(b) - isOwn(a)).slice(0, ACCOUNTS_SHOWN)
  if (settlement) {
    const verdict = accounts[0]?.gist === settlement.gist ? 'confirmed' : 'corrected'
    return { title: station.title, verdict, accounts: [], result: settlement.result, blank: null }
  }
  return {
    title: station.title,
    verdict: row.rejected ? 'rejected' : 'waiting',
    accounts: accounts.map(({ by, result, decidedBy }) => ({ by, result, decidedBy })),
    result: null,
    blank: scene.blank(station, row.turn),
  }
}
