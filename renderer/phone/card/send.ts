import { refuse } from '@shared/base/refusal'
import type { SentCard } from '@shared/protocol/guest-cards'
import { keptToken } from '@renderer/link/phone/credentials'

const PATIENCE_MS = 20_000

/** Rejects with a `Refusal`. */
export async function postCard(card: SentCard): Promise<void> {
  const answer = await fetch('/api/own-card', {
    method: 'POST',
    headers: { Authorization: `Bearer ${keptToken()}` },
    body: JSON.stringify(card),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(refuseAsLost)
  if (!answer.ok) refuse('refused', (await answer.text().catch(refuseAsLost)).trim())
}

export async function inBase64(photo: Blob): Promise<string> {
  const bytes = new Uint8Array(await photo.arrayBuffer())
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
}

export function fromBase64(text: string): Blob {
  return new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))])
}

function refuseAsLost(): never {
  refuse('offline', 'That did not get through. Your card is kept: check the Wi-Fi and try again.')
}
