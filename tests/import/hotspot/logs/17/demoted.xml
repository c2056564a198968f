<?xml version='1.0' encoding='UTF-8'?>
<hotspot_log version='160 1' process='14564' time_ms='1799471706577'>
<vm_version>
<name>
OpenJDK 64-Bit Server VM
</name>
<release>
17.0.18-internal+0-adhoc.rattler.src
</release>
<info>
OpenJDK 64-Bit Server VM (17.0.18-internal+0-adhoc.rattler.src) for linux-amd64 JRE (17.0.18-internal+0-adhoc.rattler.src), built on Aug 28 2026 13:49:19 by &quot;rattler&quot; with gcc 15.3.0
</info>
</vm_version>
<vm_arguments>
<args>
-XX:+UnlockDiagnosticVMOptions -XX:+LogCompilation -XX:LogFile=log.xml -XX:MaxNodeLimit=2500 -XX:NodeLimitFudgeFactor=100 -XX:+PrintCompilation </args>
<command>
Demoted x
</command>
<launcher>
SUN_STANDARD
</launcher>
</vm_arguments>
<tty>
<writer thread='14565'/>
<blob name='MethodHandlesAdapterBlob' size='4224'>
<sect index='1' size='4224' free='3842'/>
</blob>
<writer thread='14579'/>
<thread_logfile thread='14579' filename='/tmp/hs_c14579_pid14564.log'/>
<writer thread='14580'/>
<thread_logfile thread='14580' filename='/tmp/hs_c14580_pid14564.log'/>
<writer thread='14565'/>
<task_queued compile_id='1' method='java.lang.Object &lt;init&gt; ()V' bytes='1' count='256' iicount='256' level='3' stamp='0.133' comment='tiered' hot_count='256'/>
<writer thread='14580'/>
133    1       3       java.lang.Object::&lt;init&gt; (1 bytes)
<nmethod compile_id='1' compiler='c1' level='3' entry='0x00007ff4b54001a0' size='760' address='0x00007ff4b5400010' relocation_offset='352' insts_offset='400' stub_offset='624' scopes_data_offset='688' scopes_pcs_offset='704' dependencies_offset='752' metadata_offset='672' method='java.lang.Object &lt;init&gt; ()V' bytes='1' count='276' iicount='276' stamp='0.134'/>
<writer thread='14565'/>
<task_queued compile_id='2' method='java.lang.String hashCode ()I' bytes='60' count='256' iicount='256' level='3' stamp='0.142' comment='tiered' hot_count='256'/>
<writer thread='14580'/>
142    2       3       java.lang.String::hashCode (60 bytes)
<writer thread='14565'/>
<task_queued compile_id='3' method='java.lang.String coder ()B' bytes='15' count='256' iicount='256' level='3' stamp='0.143' comment='tiered' hot_count='256'/>
<writer thread='14580'/>
<nmethod compile_id='2' compiler='c1' level='3' entry='0x00007ff4b5400560' size='1448' address='0x00007ff4b5400390' relocation_offset='352' insts_offset='464' stub_offset='1200' scopes_data_offset='1296' scopes_pcs_offset='1344' dependencies_offset='1440' metadata_offset='1280' method='java.lang.String hashCode ()I' bytes='60' count='291' iicount='291' stamp='0.144'/>
143    3       3       java.lang.String::coder (15 bytes)
<nmethod compile_id='3' compiler='c1' level='3' entry='0x00007ff4b5400b20' size='784' address='0x00007ff4b5400990' relocation_offset='352' insts_offset='400' stub_offset='656' scopes_data_offset='712' scopes_pcs_offset='728' dependencies_offset='776' metadata_offset='704' method='java.lang.String coder ()B' bytes='15' count='366' iicount='366' stamp='0.144'/>
<writer thread='14565'/>
<nmethod compile_id='4' compile_kind='c2n' compiler='' level='0' entry='0x00007ff4bcec71c0' size='1056' address='0x00007ff4bcec7010' relocation_offset='352' consts_offset='1056' insts_offset='432' method='jdk.internal.misc.Unsafe getReferenceVolatile (Ljava/lang/Object;J)Ljava/lang/Object;' bytes='0' count='128' iicount='128' stamp='0.150'/>
149    4     n 0       jdk.internal.misc.Unsafe::getReferenceVolatile (native)   
<task_queued compile_id='5' method='Demoted computeHash (ZI)I' bytes='6376' count='256' iicount='256' level='3' stamp='0.201' comment='tiered' hot_count='256'/>
<writer thread='14580'/>
201    5       3       Demoted::computeHash (6376 bytes)
<writer thread='14565'/>
<task_queued compile_id='6' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='60416' iicount='1' osr_bci='2' level='3' stamp='0.208' comment='tiered' hot_count='60416'/>
<writer thread='14580'/>
<nmethod compile_id='5' compiler='c1' level='3' entry='0x00007ff4b5400ec0' size='10392' address='0x00007ff4b5400d10' relocation_offset='352' insts_offset='432' stub_offset='10256' scopes_data_offset='10320' scopes_pcs_offset='10336' dependencies_offset='10384' oops_offset='10304' metadata_offset='10312' method='Demoted computeHash (ZI)I' bytes='6376' count='95008' iicount='95008' stamp='0.216'/>
216    6 %     3       Demoted::main @ 2 (80 bytes)
<nmethod compile_id='6' compile_kind='osr' compiler='c1' level='3' entry='0x00007ff4b5403820' size='2184' address='0x00007ff4b5403610' relocation_offset='352' insts_offset='528' stub_offset='1648' scopes_data_offset='1776' scopes_pcs_offset='1888' dependencies_offset='2144' nul_chk_table_offset='2152' oops_offset='1760' metadata_offset='1768' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='95007' iicount='1' stamp='0.217'/>
<writer thread='14565'/>
<task_queued compile_id='7' method='Demoted computeHash (ZI)I' bytes='6376' count='95744' iicount='95744' stamp='0.217' comment='tiered' hot_count='95744'/>
<writer thread='14579'/>
216    7       4       Demoted::computeHash (6376 bytes)
<nmethod compile_id='7' compiler='c2' level='4' entry='0x00007ff4bcec7600' size='576' address='0x00007ff4bcec7490' relocation_offset='352' insts_offset='368' stub_offset='464' scopes_data_offset='504' scopes_pcs_offset='520' dependencies_offset='568' oops_offset='488' metadata_offset='496' method='Demoted computeHash (ZI)I' bytes='6376' count='95744' iicount='95744' stamp='0.218'/>
<make_not_entrant thread='14579' compile_id='5' compiler='c1' level='3' stamp='0.218'/>
217    5       3       Demoted::computeHash (6376 bytes)   made not entrant
<writer thread='14565'/>
<task_queued compile_id='8' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='96031' iicount='1' level='3' stamp='0.218' comment='tiered' hot_count='1'/>
<writer thread='14580'/>
217    8       3       Demoted::main (80 bytes)
<nmethod compile_id='8' compiler='c1' level='3' entry='0x00007ff4b5404120' size='2120' address='0x00007ff4b5403f10' relocation_offset='352' insts_offset='528' stub_offset='1584' scopes_data_offset='1712' scopes_pcs_offset='1824' dependencies_offset='2080' nul_chk_table_offset='2088' oops_offset='1696' metadata_offset='1704' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='96031' iicount='1' stamp='0.218'/>
<writer thread='14565'/>
<task_queued compile_id='9' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='135967' iicount='1' osr_bci='2' stamp='0.269' comment='tiered' hot_count='135967'/>
<writer thread='14579'/>
271    9 %     4       Demoted::main @ 2 (80 bytes)
<nmethod compile_id='9' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff4bcec7920' size='1008' address='0x00007ff4bcec7790' relocation_offset='352' insts_offset='400' stub_offset='688' scopes_data_offset='768' scopes_pcs_offset='840' dependencies_offset='952' handler_table_offset='960' oops_offset='744' metadata_offset='752' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='135967' iicount='1' stamp='0.274'/>
<make_not_entrant thread='14579' compile_id='6' compile_kind='osr' compiler='c1' level='3' stamp='0.274'/>
273    6 %     3       Demoted::main @ 2 (80 bytes)   made not entrant
<writer thread='14565'/>
<deoptimized thread='14565' reason='constraint' pc='0x00007ff4b5403b85' compile_id='6' compile_kind='osr' compiler='c1' level='3'>
<jvms bci='36' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='135967' iicount='1'/>
</deoptimized>
<uncommon_trap thread='14565' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='9' compile_kind='osr' compiler='c2' level='4' stamp='1.694'>
<jvms bci='5' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='136991' iicount='1'/>
</uncommon_trap>
<make_not_entrant thread='14565' compile_id='9' compile_kind='osr' compiler='c2' level='4' stamp='1.694'/>
1694    9 %     4       Demoted::main @ 2 (80 bytes)   made not entrant
<uncommon_trap thread='14565' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='7' compiler='c2' level='4' stamp='1.694'>
<jvms bci='1' method='Demoted computeHash (ZI)I' bytes='6376' count='95744' iicount='95744'/>
</uncommon_trap>
<make_not_entrant thread='14565' compile_id='7' compiler='c2' level='4' stamp='1.694'/>
1694    7       4       Demoted::computeHash (6376 bytes)   made not entrant
<task_queued compile_id='10' method='Demoted computeHash (ZI)I' bytes='6376' count='95872' iicount='95872' decompiles='1' unstable_if_traps='1' level='3' stamp='1.695' comment='tiered' hot_count='95872'/>
<writer thread='14580'/>
1695   10       3       Demoted::computeHash (6376 bytes)
<nmethod compile_id='10' compiler='c1' level='3' entry='0x00007ff4b5404940' size='10392' address='0x00007ff4b5404790' relocation_offset='352' insts_offset='432' stub_offset='10256' scopes_data_offset='10320' scopes_pcs_offset='10336' dependencies_offset='10384' oops_offset='10304' metadata_offset='10312' method='Demoted computeHash (ZI)I' bytes='6376' count='96161' iicount='96161' decompiles='1' unstable_if_traps='1' stamp='1.698'/>
<writer thread='14565'/>
<task_queued compile_id='11' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='138015' iicount='1' decompiles='1' unstable_if_traps='1' osr_bci='46' level='3' stamp='1.699' comment='tiered' hot_count='138015'/>
<writer thread='14580'/>
1699   11 %     3       Demoted::main @ 46 (80 bytes)
<nmethod compile_id='11' compile_kind='osr' compiler='c1' level='3' entry='0x00007ff4b54072a0' size='2184' address='0x00007ff4b5407090' relocation_offset='352' insts_offset='528' stub_offset='1648' scopes_data_offset='1776' scopes_pcs_offset='1888' dependencies_offset='2144' nul_chk_table_offset='2152' oops_offset='1760' metadata_offset='1768' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='138045' iicount='1' decompiles='1' unstable_if_traps='1' stamp='1.700'/>
<writer thread='14565'/>
<task_queued compile_id='12' method='Demoted computeHash (ZI)I' bytes='6376' count='100864' iicount='100864' decompiles='1' unstable_if_traps='1' stamp='1.707' comment='tiered' hot_count='100864'/>
<writer thread='14579'/>
1707   12       4       Demoted::computeHash (6376 bytes)
1710   12       4       Demoted::computeHash (6376 bytes)   COMPILE SKIPPED: out of nodes parsing method (retry at different tier)
<make_not_compilable thread='14579' osr='0' level='4' reason='MethodCompilable_not_at_tier' method='Demoted computeHash (ZI)I' bytes='6376' count='106497' iicount='106497' decompiles='1' unstable_if_traps='1' stamp='1.712'/>
<writer thread='14565'/>
<task_queued compile_id='13' method='Demoted computeHash (ZI)I' bytes='6376' count='107008' iicount='107008' decompiles='1' unstable_if_traps='1' level='1' stamp='1.716' comment='tiered' hot_count='107008'/>
<writer thread='14580'/>
1716   13       1       Demoted::computeHash (6376 bytes)
<nmethod compile_id='13' compiler='c1' level='1' entry='0x00007ff4bcec7d40' size='10264' address='0x00007ff4bcec7b90' relocation_offset='352' insts_offset='432' stub_offset='10160' scopes_data_offset='10216' scopes_pcs_offset='10224' dependencies_offset='10256' oops_offset='10208' method='Demoted computeHash (ZI)I' bytes='6376' count='110847' iicount='110847' decompiles='1' unstable_if_traps='1' stamp='1.719'/>
<make_not_entrant thread='14580' compile_id='10' compiler='c1' level='3' stamp='1.719'/>
1719   10       3       Demoted::computeHash (6376 bytes)   made not entrant
<writer thread='14565'/>
<task_queued compile_id='14' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='185119' iicount='1' decompiles='1' unstable_if_traps='1' osr_bci='46' stamp='1.775' comment='tiered' hot_count='185119'/>
<writer thread='14579'/>
1774   14 %     4       Demoted::main @ 46 (80 bytes)
<nmethod compile_id='14' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff4bceca5a0' size='776' address='0x00007ff4bceca410' relocation_offset='352' insts_offset='400' stub_offset='560' scopes_data_offset='616' scopes_pcs_offset='664' dependencies_offset='744' handler_table_offset='752' oops_offset='600' metadata_offset='608' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='186445' iicount='1' decompiles='1' unstable_if_traps='1' stamp='1.776'/>
<make_not_entrant thread='14579' compile_id='11' compile_kind='osr' compiler='c1' level='3' stamp='1.776'/>
1776   11 %     3       Demoted::main @ 46 (80 bytes)   made not entrant
<writer thread='14565'/>
<deoptimized thread='14565' reason='constraint' pc='0x00007ff4b5407615' compile_id='11' compile_kind='osr' compiler='c1' level='3'>
<jvms bci='67' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='193311' iicount='1' decompiles='1' unstable_if_traps='1'/>
</deoptimized>
<uncommon_trap thread='14565' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='14' compile_kind='osr' compiler='c2' level='4' count='1' stamp='4.496'>
<jvms bci='49' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='194335' iicount='1' decompiles='1' unstable_if_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='14565' compile_id='14' compile_kind='osr' compiler='c2' level='4' stamp='4.496'/>
4496   14 %     4       Demoted::main @ 46 (80 bytes)   made not entrant
<task_queued compile_id='15' method='java.lang.String length ()I' bytes='11' count='256' iicount='256' level='3' stamp='4.497' comment='tiered' hot_count='256'/>
<writer thread='14580'/>
4496   15       3       java.lang.String::length (11 bytes)
<nmethod compile_id='15' compiler='c1' level='3' entry='0x00007ff4b5407b40' size='992' address='0x00007ff4b5407990' relocation_offset='352' insts_offset='432' stub_offset='784' scopes_data_offset='848' scopes_pcs_offset='888' dependencies_offset='968' nul_chk_table_offset='976' metadata_offset='832' method='java.lang.String length ()I' bytes='11' count='257' iicount='257' stamp='4.497'/>
<writer thread='14573'/>
<destroy_vm stamp='4.504'/>
<tty_done stamp='4.505'/>
</tty>
<compilation_log thread='14580'>
<start_compile_thread name='C1 CompilerThread0' thread='14580' process='14564' stamp='0.132'/>
<task compile_id='1' method='java.lang.Object &lt;init&gt; ()V' bytes='1' count='256' iicount='256' level='3' stamp='0.134'>
<phase name='setup' stamp='0.134'>
<phase_done stamp='0.134'/>
</phase>
<phase name='buildIR' stamp='0.134'>
<type id='1114' name='void'/>
<klass id='1119' name='java.lang.Object' flags='1'/>
<method id='1249' holder='1119' name='&lt;init&gt;' return='1114' flags='1' bytes='1' iicount='262'/>
<parse method='1249'  stamp='0.134'>
<phase name='parse_hir' stamp='0.134'>
<bc code='177' bci='0'/>
<dependency type='no_finalizable_subclasses' ctxk='1119'/>
<phase_done stamp='0.134'/>
</phase>
<parse_done stamp='0.134'/>
</parse>
<phase name='optimize_blocks' stamp='0.134'>
<phase_done stamp='0.134'/>
</phase>
<phase name='gvn' stamp='0.134'>
<phase_done stamp='0.134'/>
</phase>
<phase name='rangeCheckElimination' stamp='0.134'>
<phase_done stamp='0.134'/>
</phase>
<phase name='optimize_null_checks' stamp='0.134'>
<phase_done stamp='0.134'/>
</phase>
<phase_done stamp='0.134'/>
</phase>
<phase name='emit_lir' stamp='0.134'>
<phase name='lirGeneration' stamp='0.134'>
<phase_done stamp='0.134'/>
</phase>
<phase name='linearScan' stamp='0.134'>
<phase_done stamp='0.134'/>
</phase>
<phase_done stamp='0.134'/>
</phase>
<phase name='codeemit' stamp='0.134'>
<phase_done stamp='0.134'/>
</phase>
<phase name='codeinstall' stamp='0.134'>
<dependency type='no_finalizable_subclasses' ctxk='1119'/>
<phase_done stamp='0.134'/>
</phase>
<code_cache total_blobs='268' nmethods='1' adapters='182' free_code_cache='250620928'/>
<task_done success='1' nmsize='272' count='276' stamp='0.134'/>
</task>
<task compile_id='2' method='java.lang.String hashCode ()I' bytes='60' count='261' iicount='263' level='3' stamp='0.142'>
<phase name='setup' stamp='0.142'>
<phase_done stamp='0.142'/>
</phase>
<phase name='buildIR' stamp='0.142'>
<type id='1112' name='int'/>
<klass id='1120' name='java.lang.String' flags='17'/>
<method id='1249' holder='1120' name='hashCode' return='1112' flags='1' bytes='60' iicount='290'/>
<parse method='1249'  stamp='0.142'>
<phase name='parse_hir' stamp='0.142'>
<bc code='182' bci='17'/>
<type id='1106' name='boolean'/>
<method id='1251' holder='1120' name='isLatin1' return='1106' flags='0' bytes='19' iicount='106'/>
<call method='1251' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1251'>
<parse_done stamp='0.142'/>
</parse>
<bc code='184' bci='27'/>
<klass id='1241' name='[B' flags='1041'/>
<klass id='1254' name='java.lang.StringLatin1' flags='16'/>
<method id='1255' holder='1254' name='hashCode' return='1112' arguments='1241' flags='9' bytes='42' iicount='27'/>
<call method='1255' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='184' bci='37'/>
<klass id='1257' name='java.lang.StringUTF16' unloaded='1'/>
<method id='1258' holder='1257' name='hashCode' return='1112' arguments='1241' unloaded='1'/>
<call method='1258' instr='invokestatic'/>
<inline_fail reason='not inlineable'/>
<phase_done stamp='0.143'/>
</phase>
<parse_done stamp='0.143'/>
</parse>
<phase name='optimize_blocks' stamp='0.143'>
<phase_done stamp='0.143'/>
</phase>
<phase name='gvn' stamp='0.143'>
<phase_done stamp='0.143'/>
</phase>
<phase name='rangeCheckElimination' stamp='0.143'>
<phase_done stamp='0.143'/>
</phase>
<phase name='optimize_null_checks' stamp='0.143'>
<phase_done stamp='0.143'/>
</phase>
<phase_done stamp='0.143'/>
</phase>
<phase name='emit_lir' stamp='0.143'>
<phase name='lirGeneration' stamp='0.143'>
<phase_done stamp='0.143'/>
</phase>
<phase name='linearScan' stamp='0.143'>
<phase_done stamp='0.143'/>
</phase>
<phase_done stamp='0.143'/>
</phase>
<phase name='codeemit' stamp='0.143'>
<phase_done stamp='0.143'/>
</phase>
<phase name='codeinstall' stamp='0.143'>
<phase_done stamp='0.144'/>
</phase>
<code_cache total_blobs='281' nmethods='2' adapters='194' free_code_cache='250610176'/>
<task_done success='1' nmsize='816' count='291' inlined_bytes='19' stamp='0.144'/>
</task>
<task compile_id='3' method='java.lang.String coder ()B' bytes='15' count='297' iicount='297' level='3' stamp='0.144'>
<phase name='setup' stamp='0.144'>
<phase_done stamp='0.144'/>
</phase>
<phase name='buildIR' stamp='0.144'>
<type id='1110' name='byte'/>
<klass id='1120' name='java.lang.String' flags='17'/>
<method id='1249' holder='1120' name='coder' return='1110' flags='0' bytes='15' iicount='365'/>
<parse method='1249'  stamp='0.144'>
<phase name='parse_hir' stamp='0.144'>
<phase_done stamp='0.144'/>
</phase>
<parse_done stamp='0.144'/>
</parse>
<phase name='optimize_blocks' stamp='0.144'>
<phase_done stamp='0.144'/>
</phase>
<phase name='gvn' stamp='0.144'>
<phase_done stamp='0.144'/>
</phase>
<phase name='rangeCheckElimination' stamp='0.144'>
<phase_done stamp='0.144'/>
</phase>
<phase name='optimize_null_checks' stamp='0.144'>
<phase_done stamp='0.144'/>
</phase>
<phase_done stamp='0.144'/>
</phase>
<phase name='emit_lir' stamp='0.144'>
<phase name='lirGeneration' stamp='0.144'>
<phase_done stamp='0.144'/>
</phase>
<phase name='linearScan' stamp='0.144'>
<phase_done stamp='0.144'/>
</phase>
<phase_done stamp='0.144'/>
</phase>
<phase name='codeemit' stamp='0.144'>
<phase_done stamp='0.144'/>
</phase>
<phase name='codeinstall' stamp='0.144'>
<phase_done stamp='0.144'/>
</phase>
<code_cache total_blobs='283' nmethods='3' adapters='194' free_code_cache='250608512'/>
<task_done success='1' nmsize='304' count='366' stamp='0.144'/>
</task>
<task compile_id='5' method='Demoted computeHash (ZI)I' bytes='6376' count='512' iicount='512' level='3' stamp='0.201'>
<phase name='setup' stamp='0.202'>
<phase_done stamp='0.202'/>
</phase>
<phase name='buildIR' stamp='0.202'>
<type id='1112' name='int'/>
<type id='1106' name='boolean'/>
<klass id='1249' name='Demoted' flags='1'/>
<method id='1250' holder='1249' name='computeHash' return='1112' arguments='1106 1112' flags='8' bytes='6376' iicount='1430'/>
<parse method='1250'  stamp='0.202'>
<phase name='parse_hir' stamp='0.202'>
<phase_done stamp='0.205'/>
</phase>
<parse_done stamp='0.205'/>
</parse>
<phase name='optimize_blocks' stamp='0.205'>
<phase_done stamp='0.205'/>
</phase>
<phase name='gvn' stamp='0.205'>
<phase_done stamp='0.205'/>
</phase>
<phase name='rangeCheckElimination' stamp='0.205'>
<phase_done stamp='0.205'/>
</phase>
<phase name='optimize_null_checks' stamp='0.205'>
<phase_done stamp='0.205'/>
</phase>
<phase_done stamp='0.205'/>
</phase>
<phase name='emit_lir' stamp='0.205'>
<phase name='lirGeneration' stamp='0.205'>
<phase_done stamp='0.206'/>
</phase>
<phase name='linearScan' stamp='0.206'>
<phase_done stamp='0.208'/>
</phase>
<phase_done stamp='0.208'/>
</phase>
<phase name='codeemit' stamp='0.208'>
<phase_done stamp='0.208'/>
</phase>
<phase name='codeinstall' stamp='0.208'>
<phase_done stamp='0.216'/>
</phase>
<code_cache total_blobs='285' nmethods='5' adapters='195' free_code_cache='250596864'/>
<task_done success='1' nmsize='9872' count='95008' stamp='0.216'/>
</task>
<task compile_id='6' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='95007' iicount='1' osr_bci='2' level='3' stamp='0.216'>
<phase name='setup' stamp='0.216'>
<phase_done stamp='0.216'/>
</phase>
<phase name='buildIR' stamp='0.216'>
<type id='1114' name='void'/>
<klass id='1250' name='[Ljava.lang.String;' flags='1041'/>
<klass id='1249' name='Demoted' flags='1'/>
<method id='1251' holder='1249' name='main' return='1114' arguments='1250' flags='9' bytes='80' iicount='1'/>
<parse method='1251'  stamp='0.216'>
<phase name='parse_hir' stamp='0.216'>
<bc code='184' bci='13'/>
<type id='1112' name='int'/>
<type id='1106' name='boolean'/>
<method id='1254' holder='1249' name='computeHash' return='1112' arguments='1106 1112' flags='8' bytes='6376' compile_id='5' compiler='c1' level='3' iicount='95008'/>
<call method='1254' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='184' bci='30'/>
<type id='1113' name='long'/>
<klass id='1154' name='java.lang.Thread' flags='1'/>
<method id='1256' holder='1154' name='sleep' return='1114' arguments='1113' flags='265' bytes='0' iicount='1'/>
<call method='1256' instr='invokestatic'/>
<inline_fail reason='native method'/>
<bc code='184' bci='57'/>
<call method='1254' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='182' bci='76'/>
<klass id='1257' name='java.io.PrintStream' unloaded='1'/>
<method id='1260' holder='1257' name='println' return='1114' arguments='1112' unloaded='1'/>
<call method='1260' instr='invokevirtual'/>
<inline_fail reason='not inlineable'/>
<phase_done stamp='0.216'/>
</phase>
<parse_done stamp='0.216'/>
</parse>
<phase name='optimize_blocks' stamp='0.216'>
<phase_done stamp='0.216'/>
</phase>
<phase name='gvn' stamp='0.216'>
<phase_done stamp='0.216'/>
</phase>
<phase name='optimize_null_checks' stamp='0.216'>
<phase_done stamp='0.216'/>
</phase>
<phase_done stamp='0.216'/>
</phase>
<phase name='emit_lir' stamp='0.216'>
<phase name='lirGeneration' stamp='0.216'>
<phase_done stamp='0.217'/>
</phase>
<phase name='linearScan' stamp='0.217'>
<phase_done stamp='0.217'/>
</phase>
<phase_done stamp='0.217'/>
</phase>
<phase name='codeemit' stamp='0.217'>
<phase_done stamp='0.217'/>
</phase>
<phase name='codeinstall' stamp='0.217'>
<phase_done stamp='0.217'/>
</phase>
<code_cache total_blobs='286' nmethods='6' adapters='195' free_code_cache='250594560'/>
<task_done success='1' nmsize='1232' count='1' backedge_count='95007' stamp='0.217'/>
</task>
<task compile_id='8' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='96031' iicount='1' level='3' stamp='0.218'>
<phase name='setup' stamp='0.218'>
<phase_done stamp='0.218'/>
</phase>
<phase name='buildIR' stamp='0.218'>
<type id='1114' name='void'/>
<klass id='1250' name='[Ljava.lang.String;' flags='1041'/>
<klass id='1249' name='Demoted' flags='1'/>
<method id='1251' holder='1249' name='main' return='1114' arguments='1250' flags='9' bytes='80' iicount='1'/>
<parse method='1251'  stamp='0.218'>
<phase name='parse_hir' stamp='0.218'>
<bc code='184' bci='13'/>
<type id='1112' name='int'/>
<type id='1106' name='boolean'/>
<method id='1254' holder='1249' name='computeHash' return='1112' arguments='1106 1112' flags='8' bytes='6376' compile_id='7' compiler='c2' level='4' iicount='95744'/>
<call method='1254' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='184' bci='30'/>
<type id='1113' name='long'/>
<klass id='1154' name='java.lang.Thread' flags='1'/>
<method id='1256' holder='1154' name='sleep' return='1114' arguments='1113' flags='265' bytes='0' iicount='1'/>
<call method='1256' instr='invokestatic'/>
<inline_fail reason='native method'/>
<bc code='184' bci='57'/>
<call method='1254' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='182' bci='76'/>
<klass id='1257' name='java.io.PrintStream' unloaded='1'/>
<method id='1260' holder='1257' name='println' return='1114' arguments='1112' unloaded='1'/>
<call method='1260' instr='invokevirtual'/>
<inline_fail reason='not inlineable'/>
<phase_done stamp='0.218'/>
</phase>
<parse_done stamp='0.218'/>
</parse>
<phase name='optimize_blocks' stamp='0.218'>
<phase_done stamp='0.218'/>
</phase>
<phase name='gvn' stamp='0.218'>
<phase_done stamp='0.218'/>
</phase>
<phase name='rangeCheckElimination' stamp='0.218'>
<phase_done stamp='0.218'/>
</phase>
<phase name='optimize_null_checks' stamp='0.218'>
<phase_done stamp='0.218'/>
</phase>
<phase_done stamp='0.218'/>
</phase>
<phase name='emit_lir' stamp='0.218'>
<phase name='lirGeneration' stamp='0.218'>
<phase_done stamp='0.218'/>
</phase>
<phase name='linearScan' stamp='0.218'>
<phase_done stamp='0.218'/>
</phase>
<phase_done stamp='0.218'/>
</phase>
<phase name='codeemit' stamp='0.218'>
<phase_done stamp='0.218'/>
</phase>
<phase name='codeinstall' stamp='0.218'>
<phase_done stamp='0.218'/>
</phase>
<code_cache total_blobs='288' nmethods='8' adapters='195' free_code_cache='250591616'/>
<task_done success='1' nmsize='1168' count='1' backedge_count='96031' stamp='0.218'/>
</task>
<task compile_id='10' method='Demoted computeHash (ZI)I' bytes='6376' count='95875' iicount='95875' decompiles='1' unstable_if_traps='1' level='3' stamp='1.695'>
<phase name='setup' stamp='1.695'>
<phase_done stamp='1.695'/>
</phase>
<phase name='buildIR' stamp='1.695'>
<type id='1112' name='int'/>
<type id='1106' name='boolean'/>
<klass id='1249' name='Demoted' flags='1'/>
<method id='1250' holder='1249' name='computeHash' return='1112' arguments='1106 1112' flags='8' bytes='6376' iicount='95881'/>
<parse method='1250'  stamp='1.695'>
<phase name='parse_hir' stamp='1.695'>
<phase_done stamp='1.697'/>
</phase>
<parse_done stamp='1.697'/>
</parse>
<phase name='optimize_blocks' stamp='1.697'>
<phase_done stamp='1.697'/>
</phase>
<phase name='gvn' stamp='1.697'>
<phase_done stamp='1.697'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.697'>
<phase_done stamp='1.697'/>
</phase>
<phase name='optimize_null_checks' stamp='1.697'>
<phase_done stamp='1.697'/>
</phase>
<phase_done stamp='1.697'/>
</phase>
<phase name='emit_lir' stamp='1.697'>
<phase name='lirGeneration' stamp='1.697'>
<phase_done stamp='1.698'/>
</phase>
<phase name='linearScan' stamp='1.698'>
<phase_done stamp='1.698'/>
</phase>
<phase_done stamp='1.698'/>
</phase>
<phase name='codeemit' stamp='1.698'>
<phase_done stamp='1.698'/>
</phase>
<phase name='codeinstall' stamp='1.698'>
<phase_done stamp='1.698'/>
</phase>
<code_cache total_blobs='290' nmethods='10' adapters='195' free_code_cache='250580096'/>
<task_done success='1' nmsize='9872' count='96175' stamp='1.698'/>
</task>
<task compile_id='11' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='138031' iicount='1' decompiles='1' unstable_if_traps='1' osr_bci='46' level='3' stamp='1.699'>
<phase name='setup' stamp='1.699'>
<phase_done stamp='1.699'/>
</phase>
<phase name='buildIR' stamp='1.699'>
<type id='1114' name='void'/>
<klass id='1250' name='[Ljava.lang.String;' flags='1041'/>
<klass id='1249' name='Demoted' flags='1'/>
<method id='1251' holder='1249' name='main' return='1114' arguments='1250' flags='9' bytes='80' compile_id='8' compiler='c1' level='3' iicount='1'/>
<parse method='1251'  stamp='1.699'>
<phase name='parse_hir' stamp='1.699'>
<bc code='184' bci='13'/>
<type id='1112' name='int'/>
<type id='1106' name='boolean'/>
<method id='1254' holder='1249' name='computeHash' return='1112' arguments='1106 1112' flags='8' bytes='6376' compile_id='10' compiler='c1' level='3' iicount='96798'/>
<call method='1254' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='184' bci='30'/>
<type id='1113' name='long'/>
<klass id='1154' name='java.lang.Thread' flags='1'/>
<method id='1256' holder='1154' name='sleep' return='1114' arguments='1113' flags='265' bytes='0' iicount='30'/>
<call method='1256' instr='invokestatic'/>
<inline_fail reason='native method'/>
<bc code='184' bci='57'/>
<call method='1254' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='182' bci='76'/>
<klass id='1257' name='java.io.PrintStream' unloaded='1'/>
<method id='1260' holder='1257' name='println' return='1114' arguments='1112' unloaded='1'/>
<call method='1260' instr='invokevirtual'/>
<inline_fail reason='not inlineable'/>
<phase_done stamp='1.699'/>
</phase>
<parse_done stamp='1.699'/>
</parse>
<phase name='optimize_blocks' stamp='1.699'>
<phase_done stamp='1.699'/>
</phase>
<phase name='gvn' stamp='1.699'>
<phase_done stamp='1.699'/>
</phase>
<phase name='optimize_null_checks' stamp='1.699'>
<phase_done stamp='1.699'/>
</phase>
<phase_done stamp='1.699'/>
</phase>
<phase name='emit_lir' stamp='1.699'>
<phase name='lirGeneration' stamp='1.699'>
<phase_done stamp='1.699'/>
</phase>
<phase name='linearScan' stamp='1.699'>
<phase_done stamp='1.699'/>
</phase>
<phase_done stamp='1.699'/>
</phase>
<phase name='codeemit' stamp='1.699'>
<phase_done stamp='1.700'/>
</phase>
<phase name='codeinstall' stamp='1.700'>
<phase_done stamp='1.700'/>
</phase>
<code_cache total_blobs='291' nmethods='11' adapters='195' free_code_cache='250577792'/>
<task_done success='1' nmsize='1232' count='1' backedge_count='138045' stamp='1.700'/>
</task>
<task compile_id='13' method='Demoted computeHash (ZI)I' bytes='6376' count='107034' iicount='107034' decompiles='1' unstable_if_traps='1' level='1' stamp='1.716'>
<phase name='setup' stamp='1.717'>
<phase_done stamp='1.717'/>
</phase>
<phase name='buildIR' stamp='1.717'>
<type id='1112' name='int'/>
<type id='1106' name='boolean'/>
<klass id='1249' name='Demoted' flags='1'/>
<method id='1250' holder='1249' name='computeHash' return='1112' arguments='1106 1112' flags='8' bytes='6376' compile_id='10' compiler='c1' level='3' iicount='107279'/>
<parse method='1250'  stamp='1.717'>
<phase name='parse_hir' stamp='1.717'>
<phase_done stamp='1.718'/>
</phase>
<parse_done stamp='1.718'/>
</parse>
<phase name='optimize_blocks' stamp='1.718'>
<phase_done stamp='1.718'/>
</phase>
<phase name='gvn' stamp='1.718'>
<phase_done stamp='1.718'/>
</phase>
<phase name='rangeCheckElimination' stamp='1.718'>
<phase_done stamp='1.718'/>
</phase>
<phase name='optimize_null_checks' stamp='1.718'>
<phase_done stamp='1.718'/>
</phase>
<phase_done stamp='1.718'/>
</phase>
<phase name='emit_lir' stamp='1.718'>
<phase name='lirGeneration' stamp='1.718'>
<phase_done stamp='1.719'/>
</phase>
<phase name='linearScan' stamp='1.719'>
<phase_done stamp='1.719'/>
</phase>
<phase_done stamp='1.719'/>
</phase>
<phase name='codeemit' stamp='1.719'>
<phase_done stamp='1.719'/>
</phase>
<phase name='codeinstall' stamp='1.719'>
<phase_done stamp='1.724'/>
</phase>
<code_cache total_blobs='292' nmethods='12' adapters='195' free_code_cache='250567424'/>
<task_done success='1' nmsize='9776' count='110850' stamp='1.724'/>
</task>
<task compile_id='15' method='java.lang.String length ()I' bytes='11' count='257' iicount='257' level='3' stamp='4.497'>
<phase name='setup' stamp='4.497'>
<phase_done stamp='4.497'/>
</phase>
<phase name='buildIR' stamp='4.497'>
<type id='1112' name='int'/>
<klass id='1120' name='java.lang.String' flags='17'/>
<method id='1249' holder='1120' name='length' return='1112' flags='1' bytes='11' iicount='257'/>
<parse method='1249'  stamp='4.497'>
<phase name='parse_hir' stamp='4.497'>
<bc code='182' bci='6'/>
<type id='1110' name='byte'/>
<method id='1251' holder='1120' name='coder' return='1110' flags='0' bytes='15' compile_id='3' compiler='c1' level='3' iicount='425'/>
<call method='1251' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1251'>
<parse_done stamp='4.497'/>
</parse>
<phase_done stamp='4.497'/>
</phase>
<parse_done stamp='4.497'/>
</parse>
<phase name='optimize_blocks' stamp='4.497'>
<phase_done stamp='4.497'/>
</phase>
<phase name='gvn' stamp='4.497'>
<phase_done stamp='4.497'/>
</phase>
<phase name='rangeCheckElimination' stamp='4.497'>
<phase_done stamp='4.497'/>
</phase>
<phase name='optimize_null_checks' stamp='4.497'>
<phase_done stamp='4.497'/>
</phase>
<phase_done stamp='4.497'/>
</phase>
<phase name='emit_lir' stamp='4.497'>
<phase name='lirGeneration' stamp='4.497'>
<phase_done stamp='4.497'/>
</phase>
<phase name='linearScan' stamp='4.497'>
<phase_done stamp='4.497'/>
</phase>
<phase_done stamp='4.497'/>
</phase>
<phase name='codeemit' stamp='4.497'>
<phase_done stamp='4.497'/>
</phase>
<phase name='codeinstall' stamp='4.497'>
<phase_done stamp='4.497'/>
</phase>
<code_cache total_blobs='294' nmethods='14' adapters='195' free_code_cache='250565504'/>
<task_done success='1' nmsize='400' count='257' inlined_bytes='15' stamp='4.497'/>
</task>
</compilation_log>
<compilation_log thread='14579'>
<start_compile_thread name='C2 CompilerThread0' thread='14579' process='14564' stamp='0.117'/>
<task compile_id='7' method='Demoted computeHash (ZI)I' bytes='6376' count='95744' iicount='95744' stamp='0.217'>
<type id='1112' name='int'/>
<type id='1106' name='boolean'/>
<klass id='1249' name='Demoted' flags='1'/>
<method id='1250' holder='1249' name='computeHash' return='1112' arguments='1106 1112' flags='8' bytes='6376' compile_id='5' compiler='c1' level='3' iicount='95744'/>
<parse method='1250' uses='95744.000000' stamp='0.217'>
<bc code='154' bci='1'/>
<branch target_bci='6' taken='0' not_taken='95744' cnt='95744.000000' prob='never'/>
<uncommon_trap bci='1' reason='unstable_if' action='reinterpret' debug_id='0' comment='taken never'/>
<parse_done stamp='0.217'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='288' nmethods='7' adapters='195' free_code_cache='250587008'/>
<task_done success='1' nmsize='120' count='95744' stamp='0.218'/>
</task>
<task compile_id='9' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='135967' iicount='1' osr_bci='2' stamp='0.272'>
<type id='1114' name='void'/>
<klass id='1250' name='[Ljava.lang.String;' flags='1041'/>
<klass id='1249' name='Demoted' flags='1'/>
<method id='1251' holder='1249' name='main' return='1114' arguments='1250' flags='9' bytes='80' compile_id='8' compiler='c1' level='3' iicount='1'/>
<klass id='1254' name='java.lang.System' unloaded='1'/>
<uncommon_trap method='1251' bci='70' reason='unloaded' action='reinterpret' index='28' debug_id='0' klass='1254'/>
<parse method='1251' uses='1.000000' osr_bci='2' stamp='0.272'>
<uncommon_trap method='1251' bci='70' reason='unloaded' action='reinterpret' index='28' debug_id='0' klass='1254'/>
<uncommon_trap bci='2' reason='constraint' action='reinterpret' debug_id='0'/>
<uncommon_trap bci='2' reason='predicate' action='maybe_recompile' debug_id='0'/>
<uncommon_trap bci='2' reason='profile_predicate' action='maybe_recompile' debug_id='0'/>
<uncommon_trap bci='2' reason='loop_limit_check' action='maybe_recompile' debug_id='0'/>
<bc code='162' bci='5'/>
<branch target_bci='39' taken='0' not_taken='39936' cnt='39936.000000' prob='never'/>
<uncommon_trap bci='5' reason='unstable_if' action='reinterpret' debug_id='0' comment='taken never'/>
<bc code='184' bci='13'/>
<type id='1112' name='int'/>
<type id='1106' name='boolean'/>
<method id='1255' holder='1249' name='computeHash' return='1112' arguments='1106 1112' flags='8' bytes='6376' compile_id='7' compiler='c2' level='4' iicount='95744'/>
<call method='1255' count='39936' prof_factor='1.000000' inline='1'/>
<inline_fail reason='hot method too big'/>
<direct_call bci='13'/>
<bc code='154' bci='24'/>
<branch target_bci='33' taken='39935' not_taken='1' cnt='39936.000000' prob='                1.00'/>
<bc code='184' bci='30'/>
<type id='1113' name='long'/>
<klass id='1154' name='java.lang.Thread' flags='1'/>
<method id='1256' holder='1154' name='sleep' return='1114' arguments='1113' flags='265' bytes='0' iicount='2'/>
<call method='1256' count='1' prof_factor='1.000000' inline='1'/>
<inline_fail reason='native method'/>
<direct_call bci='30'/>
<parse_done stamp='0.273'/>
</parse>
<loop_tree>
<loop idx='214' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='214' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='214' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='214' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='214' inner_loop='1' >
</loop>
</loop_tree>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='290' nmethods='9' adapters='195' free_code_cache='250583808'/>
<task_done success='1' nmsize='344' count='1' backedge_count='135967' stamp='0.274'/>
</task>
<task compile_id='12' method='Demoted computeHash (ZI)I' bytes='6376' count='100897' iicount='100897' decompiles='1' unstable_if_traps='1' stamp='1.707'>
<type id='1112' name='int'/>
<type id='1106' name='boolean'/>
<klass id='1249' name='Demoted' flags='1'/>
<method id='1250' holder='1249' name='computeHash' return='1112' arguments='1106 1112' flags='8' bytes='6376' compile_id='10' compiler='c1' level='3' iicount='101188'/>
<parse method='1250' uses='101188.000000' stamp='1.708'>
<observe trap='unstable_if' count='1' total='1'/>
<bc code='154' bci='1'/>
<branch target_bci='6' taken='5489' not_taken='95698' cnt='101187.000000' prob='                0.05'/>
<bc code='60' bci='5183'/>
<method_not_compilable_at_tier level='4'/>
<failure reason='out of nodes parsing method' phase='compile'/>
<parse_done stamp='1.710'/>
</parse>
<failure reason='method parse failed' phase='compile'/>
<failure reason='out of nodes parsing method'/>
<task_done success='0' nmsize='0' count='106497' stamp='1.712'/>
</task>
<task compile_id='14' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='185156' iicount='1' decompiles='1' unstable_if_traps='1' osr_bci='46' stamp='1.775'>
<type id='1114' name='void'/>
<klass id='1250' name='[Ljava.lang.String;' flags='1041'/>
<klass id='1249' name='Demoted' flags='1'/>
<method id='1251' holder='1249' name='main' return='1114' arguments='1250' flags='9' bytes='80' compile_id='8' compiler='c1' level='3' iicount='1'/>
<klass id='1254' name='java.lang.System' unloaded='1'/>
<uncommon_trap method='1251' bci='70' reason='unloaded' action='reinterpret' index='28' debug_id='0' klass='1254'/>
<parse method='1251' uses='1.000000' osr_bci='46' stamp='1.775'>
<observe trap='unstable_if' count='1' total='1'/>
<uncommon_trap method='1251' bci='70' reason='unloaded' action='reinterpret' index='28' debug_id='0' klass='1254'/>
<uncommon_trap bci='46' reason='predicate' action='maybe_recompile' debug_id='0'/>
<uncommon_trap bci='46' reason='profile_predicate' action='maybe_recompile' debug_id='0'/>
<uncommon_trap bci='46' reason='loop_limit_check' action='maybe_recompile' debug_id='0'/>
<bc code='162' bci='49'/>
<branch target_bci='70' taken='0' not_taken='48572' cnt='48572.000000' prob='never'/>
<uncommon_trap bci='49' reason='unstable_if' action='reinterpret' debug_id='0' comment='taken never'/>
<bc code='184' bci='57'/>
<type id='1112' name='int'/>
<type id='1106' name='boolean'/>
<method id='1255' holder='1249' name='computeHash' return='1112' arguments='1106 1112' flags='8' bytes='6376' compile_id='13' compiler='c1' level='1' iicount='110850'/>
<call method='1255' count='48572' prof_factor='1.000000' inline='1'/>
<inline_fail reason='hot method too big'/>
<direct_call bci='57'/>
<parse_done stamp='1.775'/>
</parse>
<loop_tree>
<loop idx='133' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='133' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='133' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='133' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='133' inner_loop='1' >
</loop>
</loop_tree>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='294' nmethods='13' adapters='195' free_code_cache='250559744'/>
<task_done success='1' nmsize='200' count='1' backedge_count='186445' stamp='1.776'/>
</task>
</compilation_log>
<hotspot_log_done stamp='4.506'/>
</hotspot_log>
