<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import type { ResultRecord } from '@shared/protocol/results'
import type { SittingView } from '@shared/protocol/tables'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import DraftList from './DraftList.vue'
import type { Draft } from './drafts'
import FinishingOrder from './FinishingOrder.vue'
import type { LineUp } from './line-up'
import { openPad, type Reported } from './open-pad'
import PadAdditions from './PadAdditions.vue'
import PadGrid from './PadGrid.vue'
import PadSetup from './PadSetup.vue'
import { saveCorrection, saveResult } from './save-pad'
import { useSaving } from '@renderer/link/saving'
import SignButton from './SignButton.vue'
import { focusMissing, focusStart, stepOn } from './steps'

/** It reads its props once, as it opens. `close` follows `saved`. */
const props = defineProps<{
  sitting?: SittingView
  title?: string
  correcting?: ResultRecord
  draftId?: string
  lineUp?: LineUp
  reported?: Reported
}>()
const emit = defineEmits<{ close: []; saved: [game: string] }>()

const asOpened = props.correcting
const open = openPad(props)
const { pad, lineUp: heat, offers, worthKeeping, carriedOn } = open
const form = useTemplateRef('form')
const reason = ref('')
const discarding = ref(false)

const { problem, save } = useSaving(
  async () => {
    // The last key's draft has to be written before saving forgets it.
    await nextTick()
    emit(
      'saved',
      await (asOpened ? saveCorrection(open, asOpened, reason.value) : saveResult(open)),
    )
    emit('close')
  },
  () => form.value && focusMissing(form.value),
)

const heading = computed(() => {
  if (heat) return asOpened ? `Correct ${heat.title}` : heat.title
  return props.title ?? (asOpened ? 'Correct a result' : 'Enter a result')
})
const keeping = computed(() => {
  if (!worthKeeping.value) return ''
  return carriedOn ? 'This is as you left it, not yet saved.' : 'Closing keeps this pad for later.'
})

watch(pad, () => ([problem.value, discarding.value] = ['', false]), { deep: true })

async function start(): Promise<void> {
  await nextTick()
  if (form.value) focusStart(form.value)
}

/** A preset can replace the field that has the focus, or make another the first to fill in. */
function followPreset(): void {
  if (document.activeElement?.matches('.figure:placeholder-shown')) void start()
}

async function onEnter(event: KeyboardEvent): Promise<void> {
  const { target, isComposing, ctrlKey, metaKey } = event
  if (!(target instanceof HTMLInputElement) || isComposing || ctrlKey || metaKey) return
  event.preventDefault()
  await nextTick()
  if (form.value && !stepOn(form.value, target)) await save()
}

function resume(draft: Draft): void {
  open.resume(draft)
  void start()
}

function discard(): void {
  open.forget()
  emit('close')
}
</script>

<template>
  <ModalDialog :title="heading" wide @close="emit('close')">
    <div ref="form" class="pad stack" @focusin.once="start" @keydown.enter="onEnter">
      <PadSetup @preset="followPreset" />
      <p v-if="asOpened?.kind === 'unranked'" class="hint">
        This result counts nowhere. Saving it here makes it count.
      </p>
      <div class="scores row">
        <PadGrid class="grow" />
        <FinishingOrder
          v-if="pad.winner === 'places' && pad.sides !== 'co-operative' && pad.players.length > 0"
        />
      </div>
      <PadAdditions>
        <SignButton v-if="pad.players.length > 0 && pad.winner !== 'places'" />
        <input
          v-if="asOpened"
          v-model="reason"
          class="grow"
          aria-label="Reason"
          placeholder="Reason, if you like"
          dir="auto"
        />
      </PadAdditions>
      <DraftList v-if="offers.length > 0" class="offers" :drafts="offers" @resume="resume" />
    </div>
    <template #actions>
      <p v-if="problem" class="warning grow" role="alert">{{ problem }}</p>
      <p v-else class="hint grow">
        Enter moves on{{ pad.byRounds ? ', round after round' : ', and saves after the last' }}.
        {{ keeping }}
      </p>
      <KeyButton v-if="worthKeeping" @press="discarding ? discard() : (discarding = true)">
        {{ discarding ? 'Really discard?' : 'Discard' }}
      </KeyButton>
      <KeyButton hotkey="Ctrl Enter" primary @press="save">
        {{ asOpened ? 'Save the correction' : 'Save the result' }}
      </KeyButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.pad {
  --around-sheet: 14.6rem;
}

.scores {
  align-items: start;
  gap: 1rem;
}

.offers {
  padding-top: 0.5rem;
  border-top: 1px solid var(--raised);
}
</style>
