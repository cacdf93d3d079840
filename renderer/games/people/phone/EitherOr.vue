<script setup lang="ts">
import { useTurnDraft } from '@renderer/table/phone/match-draft'
import { usePhone } from '@renderer/link/phone/phone'

/** One of two answers, chosen and then sent, so that no stray tap settles a game. */
const props = defineProps<{
  yes: string
  no: string
  /** The words that are being judged. An answer to other words is dropped. */
  about?: string | null
}>()
const emit = defineEmits<{ answer: [yes: boolean] }>()

const phone = usePhone()
const chosen = useTurnDraft<boolean | null>(
  'answer',
  () => null,
  () => props.about,
)

function send(): void {
  if (chosen.value !== null) emit('answer', chosen.value)
  chosen.value = null
}
</script>

<template>
  <div class="pair">
    <button type="button" :aria-pressed="chosen === true" @click="chosen = true">{{ yes }}</button>
    <button type="button" :aria-pressed="chosen === false" @click="chosen = false">{{ no }}</button>
  </div>
  <button type="button" class="primary" :disabled="chosen === null || phone.busy" @click="send">
    {{ chosen === null ? 'Tap your answer' : `Answer “${chosen ? yes : no}”` }}
  </button>
</template>
