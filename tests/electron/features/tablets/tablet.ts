import { connect } from '../../client'
import { pair } from '../../pairing'

export const refused = (code = 'not-allowed') => ({ type: 'refusal', code })

/** A paired tablet's end of the protocol. `url` opens it again. */
export async function tabletAt(room, tableId) {
  await room.referee.do('venue.change-table', { tableId })
  const { url, token } = await pair(room, { role: 'table', tableId })
  return Object.assign(await connect(url), { url, token })
}

/** A restart moves the port. */
export function reopen(room, { token }) {
  return connect(new URL(`/#token=${token}`, room.running.refereeUrl).href)
}

export const tryMove = (page, move) => page.send('match.move', { ...page.target, move })
