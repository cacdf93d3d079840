import { listed } from '@shared/base/text'
import type { PhoneMatch } from '@shared/protocol/phone-messages'
import type { PhoneStandings, Whereabouts } from '@shared/protocol/phone-table'
import { groupName } from '@shared/tournament/groups'
import { isolated, ordinal } from '@renderer/ui/wording'

export function whereaboutsText(
  where: Whereabouts,
  match: PhoneMatch | null,
): { title: string; detail: string } {
  const say = (title: string, detail = ''): ReturnType<typeof whereaboutsText> => ({
    title,
    detail,
  })
  const isOn = match !== null && !match.finished
  // The venue's only table is not named to those who play at it.
  if (isOn && match.seat !== null && where.kind !== 'table') return say('You are in a match')
  switch (where.kind) {
    case 'table':
      return say(isolated(where.table), where.title)
    case 'queue':
      return say(`${ordinal(where.position)} in the queue for a table`, where.title)
    case 'waiting':
      return say(`Next: ${where.title}`, `Waiting for: ${listed(where.awaiting)}`)
    case 'tied':
      return say('A tie-break decides who goes on', `${where.title}. See the host.`)
    case 'bye':
      return say('You have a bye', where.title)
    case 'walkover':
      return say('You have a walkover', where.title)
    case 'forfeit':
      return say('You have forfeited', `${where.title}. You are still in the tournament.`)
    case 'out':
      return say('You are out', where.place ? `${ordinal(where.place)} as things stand` : '')
    case 'finished':
      if (where.place === 1) return say('You finished 1st', 'Congratulations!')
      return say(where.place ? `You finished ${ordinal(where.place)}` : 'The tournament is over')
    case 'entered':
      return say('You are entered', 'Your table will show here after the draw.')
    case 'between-rounds':
      return say('Nothing to play just now', 'Your next table will show here.')
    case 'withdrawn':
      return say('You have dropped out', 'The host can bring you back.')
    case 'not-entered':
      return say('You are not entered', 'Ask the host if you would like to play.')
    case 'unseated':
      return say('You are checked in', 'Your table will show here.')
    case 'no-check-in':
      return say(
        'You are in',
        isOn ? 'A match is on. Tap Game to watch it.' : 'Your next game will show here.',
      )
    case 'absent':
      return say('You are not checked in')
    case 'set-aside':
      return say('Your match has been set aside', 'The host can bring it back, just as it was.')
    case 'evening-over':
      return say('The evening is over', 'Thank you for playing.')
  }
}

/** "4th of 19" or "2nd in Group A", or nothing for somebody with no place. */
export function standingText({ rows, own, count }: PhoneStandings): string {
  const { place, group } = rows.find(({ index }) => index === own) ?? {}
  if (!place) return ''
  return `${ordinal(place)} ${group === undefined ? `of ${count}` : `in ${groupName(group)}`}`
}
