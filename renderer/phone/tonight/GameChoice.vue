<script setup lang="ts">
import { computed } from 'vue'
import type { KnownGame } from '@shared/league/known-games'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import TextEntry from '@renderer/table/phone/TextEntry.vue'

defineProps<{ games: KnownGame[] }>()
defineEmits<{ choose: [title: string]; back: [] }>()

const typed = defineModel<string | null>('typed', { required: true })
const typing = computed(() => typed.value !== null)
</script>

<template>
  <PhoneTask title="Which game was it?">
    <TextEntry
      v-if="typed !== null"
      v-model="typed"
      label="The game’s title"
      action="Next"
      @enter="$emit('choose', $event)"
    />
    <template v-else>
      <button v-for="{ game } in games" :key="game" type="button" @click="$emit('choose', game)">
        <bdi>{{ game }}</bdi>
      </button>
    </template>
    <template #actions>
      <div :class="typing ? 'stack' : 'pair'">
        <button type="button" @click="typing ? (typed = null) : $emit('back')">Back</button>
        <button v-if="!typing" type="button" @click="typed = ''">Type a title</button>
      </div>
    </template>
  </PhoneTask>
</template>
