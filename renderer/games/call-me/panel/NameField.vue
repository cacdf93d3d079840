<script setup lang="ts">
import { computed } from 'vue'
import { wordCountWarning } from '@shared/base/text'
import { vFocus } from '@renderer/ui/focus'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

const props = defineProps<{
  player: string
  words: number
  focused: boolean
  repeated: boolean
  /** How far the player's phone has got, if they have one. `missing` is for a quiet round. */
  phone: 'sent' | 'choosing' | 'missing' | null
}>()
const name = defineModel<string>()

const PLACEHOLDERS = { sent: '✓ Sent by phone', choosing: 'Choosing on phone…', missing: null }

const warning = computed(() => {
  if (props.repeated) return 'taken'
  return props.phone === 'missing' ? 'no phone' : wordCountWarning(name.value ?? '', props.words)
})
</script>

<template>
  <label class="row">
    <PlayerToken :name="player" />
    <bdi class="player clipped">{{ player }}</bdi>
    <input
      v-model="name"
      v-focus="focused"
      data-step
      class="grow"
      :class="{ sent: phone === 'sent' }"
      :placeholder="(phone && PLACEHOLDERS[phone]) ?? 'Call me…'"
      :aria-label="`${player}’s Game Name`"
      :aria-invalid="repeated"
      autocomplete="off"
      dir="auto"
    />
    <span v-if="warning" class="warning">{{ warning }}</span>
  </label>
</template>

<style scoped>
.player {
  width: 5.5rem;
  text-align: left;
}

input[data-step] {
  min-height: 2.1rem;
}

.sent::placeholder {
  color: var(--accent);
  font-weight: 700;
}
</style>
