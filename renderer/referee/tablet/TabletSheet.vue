<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { ref, useTemplateRef } from 'vue'
import { refuse } from '@shared/base/refusal'
import { scoreSheet } from '@shared/league/score-sheet'
import type { OpenSheet } from '@shared/protocol/score-sheets'
import { pointsCells } from '@shared/score-sheets/live-sheet'
import { finishedSheet } from '@shared/score-sheets/reading'
import { useShelf } from '@renderer/features/library/shelf'
import { useFinishing } from '@renderer/features/score-sheet/finishing'
import { provideSheet } from '@renderer/features/score-sheet/in-hand'
import SheetBody from '@renderer/features/score-sheet/SheetBody.vue'
import SheetNote from '@renderer/features/score-sheet/SheetNote.vue'
import { request } from '@renderer/link/commands'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'

const props = defineProps<{ view: OpenSheet; title: string }>()
const emit = defineEmits<{ back: [] }>()
const inHand = provideSheet({ view: () => props.view, shelf: useShelf() })
const { standing, sheet } = inHand
const body = useTemplateRef('body')
/** The sheet that has been asked about, for looking unfinished. */
const early = ref('')

const { finish, onDone } = useFinishing(inHand, body, async () => {
  scoreSheet(finishedSheet(sheet.value))
  askIfEarly()
  await request('sheet.hand-in', { sheetId: props.view.id })
})

/** Only the staff can give it back, so one stray tap in the middle of a game must not be enough. */
function askIfEarly(): void {
  const now = JSON.stringify(sheet.value.cells)
  const doubt = doubtAboutEnd()
  if (!doubt || early.value === now) return
  early.value = now
  refuse('sheet', `${doubt} If so, press Hand it in again.`)
}

function doubtAboutEnd(): string | null {
  const { byRounds, categories, bestOf } = sheet.value.form
  if (bestOf)
    return standing.value.ended ? null : 'The series is not decided. Has time been called?'
  if (byRounds) return standing.value.ended ? null : 'Is the game over?'
  const begun = new Set(pointsCells(sheet.value).map(({ category }) => category))
  const blank = begun.size > 0 && categories.find((_, category) => !begun.has(category))
  return blank ? `Nobody has a figure for ${isolated(blank.name)}. Is that right?` : null
}
</script>

<template>
  <main class="tablet-sheet stack">
    <header class="row">
      <KeyButton @press="emit('back')"><ArrowLeft :size="16" /> Back</KeyButton>
      <h1 class="clipped">
        <bdi>{{ title }}</bdi>
      </h1>
    </header>
    <SheetBody ref="body" class="grow" @done="onDone" />
    <footer class="row">
      <SheetNote>A cell takes a sum, such as 34+7. The staff confirm what you hand in.</SheetNote>
      <KeyButton class="finish" primary large @press="finish">Hand it in</KeyButton>
    </footer>
  </main>
</template>

<style scoped>
.tablet-sheet {
  height: 100%;
  padding: 0.6rem 0.8rem;
  background: var(--surface);
}

/* On a low tablet the keys would otherwise lie under the footer. */
.grow {
  overflow-y: auto;
}

h1 {
  font-size: 1.4rem;
}
</style>
