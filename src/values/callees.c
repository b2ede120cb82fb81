#include "src/values/pure.h"

#define MAX_BUILTIN_NAME 127

#define RUN_TEXT "assert create_function preg_replace preg_filter mb_ereg_replace mb_eregi_replace"

#define LOAD_CODE "unserialize spl_autoload spl_autoload_call spl_autoload_register virtual dl session_start"

/* A built-in function that is not here is taken to have effects outside, which is safe, so the list can be short. */
#define CHANGE_NOTHING \
	"error_reporting set_time_limit ignore_user_abort header header_remove headers_sent http_response_code " \
	"setcookie ini_get extension_loaded function_exists defined constant php_sapi_name php_uname phpversion " \
	"version_compare getenv getcwd getmypid time microtime hrtime date gmdate rand mt_rand srand mt_srand " \
	"random_int random_bytes uniqid sleep usleep file_exists is_file is_dir is_readable is_writable filemtime " \
	"filesize realpath file file_get_contents fread fgets feof fseek ftell rewind fclose stream_get_contents " \
	"preg_match preg_match_all preg_split preg_quote preg_replace json_decode json_encode serialize parse_url " \
	"parse_str htmlspecialchars htmlentities html_entity_decode printf print_r var_dump var_export flush " \
	"gettype is_object is_callable round func_get_args func_get_arg func_num_args array_shift array_unshift " \
	"array_pop array_push array_splice array_unique sort rsort ksort asort shuffle current reset end next key assert " \
	"exit die compact"

bool vld_is_listed(const char *list, vld_text name)
{
	const char *end = list + strlen(list);

	for (const char *word = list; name.length && (word = zend_memnstr(word, name.data, name.length, end)); word++) {
		if ((word == list || word[-1] == ' ') && (word + name.length == end || word[name.length] == ' ')) {
			return !memchr(name.data, ' ', name.length);
		}
	}
	return false;
}

static zend_function *builtin_named(vld_text name)
{
	const char *colon = memchr(name.data, ':', name.length);
	const HashTable *functions = EG(function_table);

	if (colon) {
		size_t length = (size_t) (colon - name.data);
		const zend_class_entry *ce = zend_hash_str_find_ptr(EG(class_table), name.data, length);

		if (!ce || length + 2 > name.length) {
			return NULL;
		}
		functions = &ce->function_table;
		name = (vld_text){colon + 2, name.length - length - 2};
	}
	zend_function *function = zend_hash_str_find_ptr(functions, name.data, name.length);

	return function && function->type == ZEND_INTERNAL_FUNCTION ? function : NULL;
}

/* Most built-ins declare their callbacks. These do not, or are methods of objects whose class we cannot tell. */
static vld_callbacks undeclared_callbacks(vld_text name)
{
	static const struct {
		const char *names;
		vld_callbacks callbacks;
	} rules[] = {
		{"ob_start reflectionfunction::__construct ::uasort ::uksort", {VLD_CALLBACKS_AT, 1 << 0}},
		{"pcntl_signal assert_options ::sqlitecreatefunction ::createfunction", {VLD_CALLBACKS_AT, 1 << 1}},
		{"array_udiff array_udiff_assoc array_diff_uassoc array_diff_ukey array_uintersect array_uintersect_assoc "
		 "array_intersect_uassoc array_intersect_ukey",
			{VLD_CALLBACKS_LAST, 1}},
		{"array_udiff_uassoc array_uintersect_uassoc", {VLD_CALLBACKS_LAST, 2}},
		{"preg_replace_callback_array", {VLD_CALLBACKS_IN_ARRAY, 0}},
		{"filter_var filter_var_array filter_input_array", {VLD_CALLBACKS_FILTER, 1}},
		{"filter_input", {VLD_CALLBACKS_FILTER, 2}},
	};

	for (size_t i = 0; i < sizeof(rules) / sizeof(*rules); i++) {
		if (vld_is_listed(rules[i].names, name)) {
			return rules[i].callbacks;
		}
	}
	if (name.length > 8 && strncmp(name.data, "xml_set_", strlen("xml_set_")) == 0
		&& name.data[name.length - 1] == 'r') {
		return (vld_callbacks){VLD_CALLBACKS_AT, 1 << 1 | 1 << 2};
	}
	return (vld_callbacks){VLD_CALLBACKS_NONE, 0};
}

static vld_callbacks callbacks_of(vld_text name, const zend_function *builtin)
{
	uint32_t positions = 0;

	for (uint32_t i = 0; builtin && i < MIN(builtin->common.num_args, 32); i++) {
		positions |= ZEND_TYPE_PURE_MASK(builtin->common.arg_info[i].type) & MAY_BE_CALLABLE ? 1U << i : 0;
	}
	if (positions) {
		return (vld_callbacks){VLD_CALLBACKS_AT, positions};
	}
	return builtin || name.data[0] == ':' ? undeclared_callbacks(name) : (vld_callbacks){VLD_CALLBACKS_NONE, 0};
}

bool vld_target_needs_values(const vld_call_target *target)
{
	char buffer[MAX_BUILTIN_NAME + 1];
	vld_text name = target->global_name.data ? target->global_name : target->name;
	char *end = buffer;

	if (target->kind == VLD_TARGET_DYNAMIC) {
		return true;
	}
	if (target->kind == VLD_TARGET_INCLUDE || target->class_name.length + 2 + name.length > MAX_BUILTIN_NAME) {
		return false;
	}
	if (target->kind == VLD_TARGET_METHOD) {
		/* The class of `new $name` is a value. */
		if (!target->class_name.data && zend_binary_strcasecmp(name.data, name.length, ZEND_STRL("__construct")) == 0) {
			return true;
		}
		end = VLD_PUT(target->class_name.data ? vld_put(end, target->class_name) : end, "::");
	}
	*vld_put(end, name) = '\0';
	name = (vld_text){buffer, (size_t) (end - buffer) + name.length};
	zend_str_tolower(buffer, name.length);
	return callbacks_of(name, builtin_named(name)).rule != VLD_CALLBACKS_NONE;
}

bool vld_runs_strings(vld_text name)
{
	char buffer[MAX_BUILTIN_NAME + 1];

	return name.length && name.length <= MAX_BUILTIN_NAME
		&& vld_is_listed(RUN_TEXT, (vld_text){zend_str_tolower_copy(buffer, name.data, name.length), name.length});
}

static vld_effect effect_of(const vld_callee *callee)
{
	vld_text name = vld_text_of(callee->name);

	if (callee->pure) {
		return VLD_EFFECT_NONE;
	}
	if (!callee->builtin || callee->builtin->common.scope || vld_is_listed(LOAD_CODE, name)) {
		return VLD_EFFECT_ANY;
	}
	return vld_is_listed(CHANGE_NOTHING, name) ? VLD_EFFECT_NONE : VLD_EFFECT_OUTSIDE;
}

static vld_callee *new_callee(vld_machine *m, zend_string *name)
{
	vld_callee *callee = VLD_NEW(&m->arena, vld_callee, 1);
	vld_text text = vld_text_of(name);

	*callee = (vld_callee){.name = name,
		.number = (uint32_t) VLD_COUNT(&m->callees, vld_callee *),
		.address = vld_declared_named(m, VLD_TEXT("function "), text),
		.builtin = builtin_named(text),
		.pure = vld_find_pure(text),
		.runs_strings = vld_runs_strings(text)};
	callee->effect = effect_of(callee);
	callee->callbacks = callbacks_of(text, callee->builtin);
	VLD_PUSH(&m->callees, vld_callee *) = callee;

	/* The table keeps the name alive. */
	zend_hash_add_new_ptr(&m->callees_by_name, name, callee);
	m->steps += 100;
	return callee;
}

vld_callee *vld_callee_named(vld_machine *m, zend_string *name)
{
	vld_callee *callee = zend_hash_find_ptr(&m->callees_by_name, name);

	vld_charge(m, ZSTR_LEN(name));
	if (callee) {
		return callee;
	}
	size_t skipped = ZSTR_VAL(name)[0] == '\\';
	zend_string *plain = zend_string_init(ZSTR_VAL(name) + skipped, ZSTR_LEN(name) - skipped, false);

	zend_str_tolower(ZSTR_VAL(plain), ZSTR_LEN(plain));
	callee = zend_hash_find_ptr(&m->callees_by_name, plain);
	if (!callee) {
		callee = new_callee(m, plain);
		/* The table keeps only one of two equal names alive. */
		callee->spelling = zend_string_equals(name, plain) ? plain : name;
	}
	zend_string_release(plain);
	zend_hash_add_ptr(&m->callees_by_name, name, callee);
	return callee;
}
