import { ref } from 'vue'

export const guideOpen = ref(false)
