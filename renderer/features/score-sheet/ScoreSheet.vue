<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, watch } from 'vue'
import type { OpenSheet } from '@shared/protocol/score-sheets'
import { takesResult } from '@shared/tournament/progress'
import { useShelf } from '@renderer/features/library/shelf'
import QueueCount from '@renderer/features/queue/QueueCount.vue'
import { useRoom } from '@renderer/link/room'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { lineUpOf, type LineUp } from './line-up'
import { useOpening, type Opening } from './opening'
import StaffSheet from './StaffSheet.vue'
import { pressEnter, typeInto } from './steps'
import TypeAhead from './TypeAhead.vue'

/** It reads `opening` once. `close` follows `saved`. */
const props = defineProps<{ opening: Opening; title?: string }>()
const emit = defineEmits<{ close: []; saved: [] }>()

const room = useRoom()
const asOpened = props.opening
// First, so that it is answered before any typed-ahead title is read.
const shelf = useShelf()
const { sheetId, carriedOn, problem } = useOpening(asOpened)
const typedAhead = ref([''])
const savesAtOnce = ref(false)
/** As it was last seen, since it goes from the room before its saving is answered. */
const view = shallowRef<OpenSheet>()
const lineUp = shallowRef<LineUp>()

const current = computed(() => room.scoreSheets.find(({ id }) => id === sheetId.value))
const heading = computed(() => {
  const isCorrection = asOpened.kind === 'result'
  if (lineUp.value) return `${isCorrection ? 'Correct ' : ''}${lineUp.value.title}`
  return props.title ?? view.value?.title ?? (isCorrection ? 'Correct a result' : 'Enter a result')
})

function lineUpFor({ heat, corrects }: OpenSheet): LineUp | undefined {
  const lineUps = Object.values(room.tournaments).flatMap((tournament) => {
    const own = tournament.heats.find((each) =>
      corrects
        ? each.resultId === corrects.resultId
        : heat?.tournamentId === tournament.id && heat.heat === each.id && takesResult(each),
    )
    return own ? lineUpOf(tournament, own) : []
  })
  return lineUps[0]
}

/** All within one task, so that no later key can get in among them. */
async function catchUp(): Promise<void> {
  const lines = typedAhead.value.splice(0)
  for (const [index, text] of lines.entries()) {
    const field = document.activeElement
    if (!(field instanceof HTMLInputElement) || field.type !== 'text') return
    if (text) typeInto(field, text)
    await nextTick()
    const isLast = index === lines.length - 1
    if (!isLast || savesAtOnce.value) pressEnter(field, isLast)
    // One render for the entry, and one for the step that follows it.
    await nextTick()
    await nextTick()
  }
}

function resume(id: string): void {
  ;[sheetId.value, carriedOn.value] = [id, true]
}

watch(
  current,
  (now) => {
    if (now && now.id !== view.value?.id) lineUp.value = lineUpFor(now)
    view.value = now ?? view.value
  },
  { immediate: true },
)
</script>

<template>
  <ModalDialog :title="heading" wide @close="emit('close')">
    <StaffSheet
      v-if="view"
      :key="view.id"
      :view="view"
      :opening="asOpened"
      :shelf="shelf"
      :line-up="lineUp"
      :carried-on="carriedOn"
      :gone="!current"
      @ready="catchUp"
      @resume="resume"
      @saved="emit('saved')"
      @close="emit('close')"
    />
    <p v-else-if="problem || sheetId" class="warning" role="alert">
      {{ problem || 'That score sheet has been saved, handed in or discarded.' }}
    </p>
    <TypeAhead v-else v-model="typedAhead" @save="savesAtOnce = true" />
    <div class="sheet-corner row"><QueueCount @go="emit('close')" /></div>
  </ModalDialog>
</template>

<style scoped>
:global(.modal.wide:has(> .sheet-corner)) {
  width: min(100%, 76rem);
  max-height: max(26rem, 92vh);
}

.sheet-corner {
  position: absolute;
  top: 0.8rem;
  right: 4.2rem;
}
</style>
