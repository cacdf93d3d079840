import { Refusal } from '@shared/base/refusal'
import { PIN_NEEDED_STATUS } from '@shared/protocol/pin'
import { usePinQuestion } from './pin'
import { useRoom } from './room'
import { useNotices } from './notices'

/** Calls one of the referee's routes, posting `body` if there is one. Rejects with a `Refusal`. */
export async function callRoute(
  path: string,
  body?: Blob,
  signal?: AbortSignal,
): Promise<Response> {
  const headers = { Authorization: `Bearer ${useRoom().token}` }
  const method = body ? 'POST' : 'GET'
  const response = await fetch(path, { method, headers, body, signal }).catch(() => null)
  if (signal?.aborted) throw new Refusal('cancelled', 'That was cancelled.')
  if (response?.ok) return response
  if (response?.status === PIN_NEEDED_STATUS && (await usePinQuestion().ask())) {
    return callRoute(path, body, signal)
  }
  throw new Refusal('route', (await response?.text())?.trim() ?? 'Close Call is not answering.')
}

/** Without what some system forbids in a file's name. */
export function safeFileName(name: string): string {
  return name.replace(/[\\/:*?"<>|]/g, '-')
}

/** Hands a file to the browser's or the desktop app's own way of saving a download. */
export function saveFile(contents: Blob, name: string): void {
  const href = URL.createObjectURL(contents)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

export async function download(path: string, name: string): Promise<void> {
  try {
    saveFile(await (await callRoute(path)).blob(), name)
  } catch (error) {
    useNotices().show(`${name} was not saved. ${(error as Error).message}`)
  }
}
