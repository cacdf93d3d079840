import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import { listed } from '@shared/base/text'
import type { Choices, Layout, Question } from '@shared/league/readings'
import { additions } from '@shared/protocol/import-summary'
import type { Importable, ImportReport } from '@shared/protocol/imports'
import { request } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { previewing, type Preview } from './previews'

export type Draft = Preview<Choices, ImportReport>

/** The file that is being previewed or imported. An import carries on if its page is left. */
export const useImporting = defineStore('importing', () => {
  const room = useRoom()
  const { upload, applyWith, ...preview } = previewing<Choices, ImportReport>((file) =>
    room.request('import.preview', file),
  )
  const what = ref<Importable>('players')
  /** These are kept once they are answered, so that the answer can be changed. */
  const unclearDate = shallowRef<Layout['unclearDate']>(null)
  const asked = shallowRef<Exclude<Question, { about: 'column' | 'tie' }>[]>([])
  /** What the last import added. */
  const outcome = ref<string | null>(null)

  watch(preview.draft, (draft) => {
    if (!draft?.choices.dates) unclearDate.value = draft?.report?.layout.unclearDate ?? null
    // One whose answer is being typed over stays too, or its field would go from under the host.
    const answered = asked.value.filter(({ about }) => draft && about in draft.choices)
    const open = (draft?.report?.layout.questions ?? []).filter((each) => 'line' in each)
    asked.value = [...answered, ...open.filter(({ about }) => !draft || !(about in draft.choices))]
  })

  function open(kind: Importable, file: File): Promise<void> {
    what.value = kind
    outcome.value = null
    return upload(kind, file)
  }

  function apply(): Promise<void> {
    return applyWith(async (file, name) => {
      const added = additions(await request('import.apply', file))
      outcome.value = `Added ${listed(added) || 'nothing new'} from ${name}.`
    })
  }

  return { ...preview, what, unclearDate, asked, outcome, open, apply }
})
