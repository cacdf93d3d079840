<script setup lang="ts">
import { computed } from 'vue'
import { nameKey } from '@shared/base/text'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { quoted } from '@renderer/ui/wording'
import NameButtons from '../NameButtons.vue'
import SearchBox from './SearchBox.vue'
import { useSuggestions } from './suggestions'

defineEmits<{ choose: [title: string]; back: [] }>()

const phone = usePhone()
const { typed, found } = useSuggestions(
  async (text) => (await phone.request('games', { text })).titles,
)
const title = computed(() => typed.value.trim())
const isNew = computed(
  () => title.value !== '' && !found.value.some((each) => nameKey(each) === nameKey(title.value)),
)
</script>

<template>
  <PhoneTask title="Which game?">
    <SearchBox v-model="typed" label="Search, or type a title" />
    <NameButtons :names="found" @choose="$emit('choose', $event)" />
    <button v-if="isNew" type="button" @click="$emit('choose', title)">
      Use {{ quoted(title) }}
    </button>
    <template #actions>
      <button type="button" @click="$emit('back')">Back</button>
    </template>
  </PhoneTask>
</template>
