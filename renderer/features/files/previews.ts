import { ref, shallowRef, type Ref, type ShallowRef } from 'vue'
import { Refusal } from '@shared/base/refusal'
import type { Uploadable } from '@shared/protocol/imports'
import { send } from '@renderer/link/commands'
import { useNotices } from '@renderer/link/notices'
import { callRoute } from '@renderer/link/transfers'

export interface Preview<Choices, Report> {
  name: string
  /** Null while the file is on its way up. */
  uploadId: string | null
  choices: Partial<Choices>
  report: Report | null
  /** Whether `report` is for earlier choices. */
  waiting: boolean
  refusal: string | null
}

export interface Asked<Choices> {
  uploadId: string
  choices: Partial<Choices>
}

export interface Previewing<Choices, Report> {
  draft: ShallowRef<Preview<Choices, Report> | null>
  applying: Ref<boolean>
  upload: (what: Uploadable, file: File, choices?: Partial<Choices>) => Promise<void>
  choose: (change: Partial<Choices>) => Promise<void>
  /** Does the import, and closes the preview unless that is refused. */
  applyWith: (work: (asked: Asked<Choices>, name: string) => Promise<void>) => Promise<void>
  /** Cancels whatever is being done with the file. */
  close: () => void
}

/** A file that the host holds, and what it would add with the choices made so far. */
export function previewing<Choices extends { sheet?: string }, Report>(
  ask: (asked: Asked<Choices>) => Promise<Report>,
): Previewing<Choices, Report> {
  type Draft = Preview<Choices, Report>
  const notices = useNotices()
  const draft = shallowRef<Draft | null>(null)
  const applying = ref(false)
  let sending = new AbortController()

  async function upload(
    what: Uploadable,
    file: File,
    choices: Partial<Choices> = {},
  ): Promise<void> {
    const { name } = file
    sending.abort()
    const { signal } = (sending = new AbortController())
    await waitFor({ uploadId: null, choices, report: null, name }, async () => {
      const path = `/api/imports/${what}?${new URLSearchParams({ name })}`
      const response = await callRoute(path, file, signal)
      const { uploadId } = (await response.json()) as { uploadId: string }
      signal.onabort = () => void send('import.discard', { uploadId })
      return { uploadId, report: await ask({ uploadId, choices }) }
    })
  }

  async function choose(change: Partial<Choices>): Promise<void> {
    const before = draft.value
    if (!before?.uploadId) return
    const { uploadId } = before
    // Another sheet has other columns and other dates.
    const choices = change.sheet === undefined ? { ...before.choices, ...change } : change
    await waitFor({ ...before, choices }, async () => ({
      report: await ask({ uploadId, choices }),
    }))
  }

  async function waitFor(
    start: Omit<Draft, 'waiting' | 'refusal'>,
    work: () => Promise<Partial<Draft>>,
  ): Promise<void> {
    const asked = (draft.value = { ...start, waiting: true, refusal: null })
    const news = await work().catch((error: unknown) => {
      if (error instanceof Refusal) return { refusal: error.message }
      if (draft.value === asked) throw error
    })
    if (draft.value === asked) draft.value = { ...asked, ...news, waiting: false }
  }

  const applyWith: Previewing<Choices, Report>['applyWith'] = async (work) => {
    if (!draft.value?.uploadId || applying.value) return
    const { uploadId, choices, name } = draft.value
    applying.value = true
    // The last try's refusal would say that this one had failed.
    notices.clear()
    try {
      await work({ uploadId, choices }, name)
      close()
    } catch (error) {
      notices.report(error)
    } finally {
      applying.value = false
    }
  }

  function close(): void {
    draft.value = null
    sending.abort()
  }

  return { draft, applying, upload, choose, applyWith, close }
}
