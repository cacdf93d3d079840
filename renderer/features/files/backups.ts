import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { Refusal } from '@shared/base/refusal'
import type { AutomaticBackup, RestorePreview } from '@shared/protocol/backups'
import { request } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { clockTime } from '@renderer/ui/wording'
import { useNavigation } from '@renderer/table/navigation'
import { useNotices } from '@renderer/link/notices'
import { callRoute, download } from '@renderer/link/transfers'
import { guardUntil } from '@renderer/ui/input-guard'
import { useImporting } from './importing'

type Source = File | AutomaticBackup

/** "6 Mar 2026 at 20:00". */
export function moment(ms: number): string {
  return `${new Date(ms).toLocaleDateString('en-GB', { dateStyle: 'medium' })} at ${clockTime(ms)}`
}

/** Saving and restoring, which go on if the referee leaves the page. */
export const useBackups = defineStore('backups', () => {
  const room = useRoom()
  const working = ref(false)
  const proposal = shallowRef<(RestorePreview & { source: Source }) | null>(null)
  const outcome = ref<string | null>(null)

  async function work(job: () => Promise<void>): Promise<void> {
    if (working.value) return
    working.value = true
    outcome.value = null
    try {
      await job()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      useNotices().show(error.message, { untilDismissed: true })
    } finally {
      working.value = false
    }
  }

  function save(): Promise<void> {
    const what = room.privateEvents?.on ? 'private event' : 'backup'
    return work(() => download('/api/backup', `Close Call ${what} ${room.evening?.date}.db`))
  }

  function propose(source: Source): Promise<void> {
    useNotices().clear()
    return work(async () => {
      const preview =
        source instanceof File
          ? ((await (await callRoute('/api/backup/check', source)).json()) as RestorePreview)
          : await request('backup.check', { name: source.name })
      proposal.value = { ...preview, source }
    })
  }

  function restore(): Promise<void> {
    return work(async () => {
      if (!proposal.value) return
      const { source, backup } = proposal.value
      try {
        if (source instanceof File) await guardUntil(callRoute('/api/backup/restore', source))
        else await request('backup.restore', { name: source.name })
      } finally {
        proposal.value = null
      }
      // Any answer on the socket follows the restored views, of which a match takes over the panel.
      await room.request('backup.list', {})
      useNavigation().open('settings', 'backups')
      useImporting().outcome = null
      outcome.value = `Restored the backup${backup.madeAt ? ` of ${moment(backup.madeAt)}` : ''}.`
    })
  }

  function cancel(): void {
    if (!working.value) proposal.value = null
  }

  return { working, proposal, outcome, save, propose, restore, cancel }
})
