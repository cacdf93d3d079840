<script setup lang="ts" generic="Value">
import { onDevice } from '@renderer/link/token'
import ButtonName from '@renderer/ui/ButtonName.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import type { Choice } from './choice'

/** Seats or cards to pick by number. Give a second list on the same panel the `Shift` modifier. */
const props = defineProps<{ choices: Choice<Value>[]; primary?: boolean; modifier?: 'Shift' }>()
const emit = defineEmits<{ pick: [value: Value] }>()

function keyOf(number: number): string | undefined {
  const key = numberKey(number)
  return key && props.modifier ? `${props.modifier} ${key}` : key
}
</script>

<template>
  <div class="pairs" :class="{ many: choices.length > 16 }">
    <KeyButton
      v-for="{ value, label, number, player, chosen, disabled } in choices"
      :key="number"
      :hotkey="keyOf(number)"
      :primary="primary || chosen"
      :aria-pressed="chosen"
      :disabled="disabled"
      :title="label"
      @press="emit('pick', value)"
    >
      <ButtonName :name="label" :among="choices.map((each) => each.label)">
        {{ number > 9 || (onDevice && !modifier) ? number : '' }}
        <PlayerToken v-if="player" :name="player" />
      </ButtonName>
    </KeyButton>
  </div>
</template>

<style scoped>
.pairs {
  --token: 1.2em;
}

.many {
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.2rem;
  font-size: 0.9rem;
}
</style>
