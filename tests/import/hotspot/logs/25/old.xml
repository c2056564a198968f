<?xml version='1.0' encoding='UTF-8'?>
<hotspot_log version='160 1' process='16188' time_ms='1799471727777'>
<vm_version>
<name>
OpenJDK 64-Bit Server VM
</name>
<release>
25.0.2-internal-adhoc.rattler.src
</release>
<info>
OpenJDK 64-Bit Server VM (25.0.2-internal-adhoc.rattler.src) for linux-amd64 JRE (25.0.2-internal-adhoc.rattler.src), built on 2026-08-28T13:48:55Z with gcc 15.3.0
</info>
</vm_version>
<vm_arguments>
<args>
-XX:+UnlockDiagnosticVMOptions -XX:+LogCompilation -XX:LogFile=log.xml -XX:+DebugNonSafepoints -XX:FlightRecorderOptions=repository=repository -XX:StartFlightRecording=filename=log.jfr,settings=none,+jdk.ExecutionSample#period=5ms,+jdk.Compilation#enabled=true,+jdk.CompilationFailure#enabled=true,+jdk.CompilerInlining#enabled=true,+jdk.CompilerPhase#enabled=true,+jdk.Deoptimization#enabled=true,+jdk.ExecutionSample#enabled=true,+jdk.JVMInformation#enabled=true </args>
<command>
Pathologies
</command>
<launcher>
SUN_STANDARD
</launcher>
</vm_arguments>
<tty>
<writer thread='16191'/>
<blob name='MethodHandlesAdapterBlob' total_size='4224'>
<sect index='1' capacity='4224' size='378' remaining='3846'/>
</blob>
<writer thread='16213'/>
<thread_logfile thread='16213' filename='/tmp/hs_c16213_pid16188.log'/>
<writer thread='16214'/>
<thread_logfile thread='16214' filename='/tmp/hs_c16214_pid16188.log'/>
<writer thread='16191'/>
<dependency_failed type='leaf_type' ctxk='java/util/HashMap' witness='java/util/LinkedHashMap' stamp='0.102'/>
<dependency_failed type='leaf_type' ctxk='java/util/HashMap' witness='java/util/LinkedHashMap' stamp='0.102'/>
<dependency_failed type='leaf_type' ctxk='java/util/HashMap' witness='java/util/LinkedHashMap' stamp='0.102'/>
<writer thread='16191'/>
<task_queued compile_id='100' method='java.util.HashMap$Node getValue ()Ljava/lang/Object;' bytes='5' count='128' iicount='128' level='1' stamp='0.107' comment='tiered' hot_count='128'/>
<writer thread='16214'/>
<nmethod compile_id='100' compiler='c1' level='1' entry='0x00007f62540ce380' size='440' address='0x00007f62540ce288' relocation_offset='-1275463608' insts_offset='248' stub_offset='392' scopes_data_offset='-1275463632' scopes_pcs_offset='-1275463696' dependencies_offset='-1275463704' metadata_offset='-1275463568' method='java.util.HashMap$Node getValue ()Ljava/lang/Object;' bytes='5' count='181' iicount='181' stamp='0.109'/>
<writer thread='16191'/>
<nmethod compile_id='200' compile_kind='c2n' compiler='' level='0' entry='0x00007f62540d5280' size='616' address='0x00007f62540d5188' relocation_offset='268656392' insts_offset='248' stub_offset='615' method='jdk.internal.misc.Unsafe putReferenceVolatile (Ljava/lang/Object;JLjava/lang/Object;)V' bytes='0' count='128' iicount='128' stamp='0.170'/>
<writer thread='16191'/>
<task_queued compile_id='300' method='jdk.internal.classfile.impl.AbstractPoolEntry$Utf8EntryImpl hashCode ()I' bytes='8' count='256' iicount='256' level='3' stamp='0.235' comment='tiered' hot_count='256'/>
<writer thread='16214'/>
<nmethod compile_id='300' compiler='c1' level='3' entry='0x00007f624c643980' size='944' address='0x00007f624c643888' relocation_offset='-1146364248' insts_offset='248' stub_offset='880' scopes_data_offset='-1146364352' scopes_pcs_offset='-1146364544' dependencies_offset='-1146364552' metadata_offset='-1146364168' method='jdk.internal.classfile.impl.AbstractPoolEntry$Utf8EntryImpl hashCode ()I' bytes='8' count='256' iicount='256' stamp='0.236'/>
<writer thread='16191'/>
<task_queued compile_id='400' method='java.lang.invoke.LambdaForm$BasicType basicType (C)Ljava/lang/invoke/LambdaForm$BasicType;' bytes='187' count='256' iicount='256' level='3' stamp='0.303' comment='tiered' hot_count='256'/>
<writer thread='16214'/>
<nmethod compile_id='400' compiler='c1' level='3' entry='0x00007f624c65f400' size='3560' address='0x00007f624c65f308' relocation_offset='-1146377176' insts_offset='248' stub_offset='3400' scopes_data_offset='-1146377600' scopes_pcs_offset='-1146378400' dependencies_offset='-1146378424' oops_offset='3544' metadata_offset='-1146376872' method='java.lang.invoke.LambdaForm$BasicType basicType (C)Ljava/lang/invoke/LambdaForm$BasicType;' bytes='187' count='256' iicount='256' stamp='0.303'/>
<writer thread='16191'/>
<nmethod compile_id='500' compile_kind='c2n' compiler='' level='0' entry='0x00007f62540e9b80' size='616' address='0x00007f62540e9a88' relocation_offset='282459400' insts_offset='248' stub_offset='611' method='jdk.internal.misc.Unsafe getLong (Ljava/lang/Object;J)J' bytes='0' count='128' iicount='128' stamp='0.353'/>
<writer thread='16191'/>
<task_queued compile_id='600' method='java.util.ImmutableCollections$List12 forEach (Ljava/util/function/Consumer;)V' bytes='31' count='512' iicount='512' level='3' stamp='0.439' comment='tiered' hot_count='512'/>
<writer thread='16214'/>
<nmethod compile_id='600' compiler='c1' level='3' entry='0x00007f624c69b280' size='984' address='0x00007f624c69b188' relocation_offset='-1145789800' insts_offset='248' stub_offset='904' scopes_data_offset='-1145789888' scopes_pcs_offset='-1145790096' dependencies_offset='-1145790120' nul_chk_table_offset='-1145790112' metadata_offset='-1145789712' method='java.util.ImmutableCollections$List12 forEach (Ljava/util/function/Consumer;)V' bytes='31' count='1699' iicount='1699' stamp='0.448'/>
<writer thread='16191'/>
<task_queued compile_id='700' method='jdk.internal.classfile.impl.DirectCodeBuilder curPc ()I' bytes='8' count='512' iicount='512' level='3' stamp='0.513' comment='tiered' hot_count='512'/>
<writer thread='16214'/>
<nmethod compile_id='700' compiler='c1' level='3' entry='0x00007f624c6a8a00' size='672' address='0x00007f624c6a8908' relocation_offset='-1145795336' insts_offset='248' stub_offset='624' scopes_data_offset='-1145795392' scopes_pcs_offset='-1145795520' dependencies_offset='-1145795544' nul_chk_table_offset='-1145795536' metadata_offset='-1145795288' method='jdk.internal.classfile.impl.DirectCodeBuilder curPc ()I' bytes='8' count='569' iicount='569' stamp='0.516'/>
<writer thread='16191'/>
<task_queued compile_id='800' method='jdk.internal.misc.Unsafe pickPos (II)I' bytes='14' count='392' iicount='392' level='3' stamp='0.620' comment='tiered' hot_count='392'/>
<writer thread='16214'/>
<nmethod compile_id='800' compiler='c1' level='3' entry='0x00007f624c6dfc80' size='488' address='0x00007f624c6dfb88' relocation_offset='-1145151832' insts_offset='248' stub_offset='440' scopes_data_offset='-1142519216' scopes_pcs_offset='-1142519296' dependencies_offset='-1142519304' metadata_offset='-1145151784' method='jdk.internal.misc.Unsafe pickPos (II)I' bytes='14' count='396' iicount='396' stamp='0.626'/>
<writer thread='16191'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/io/DataInput' x='java.io.DataInputStream readUnsignedShort ()I' x2='java/io/DataInput' x3='java.io.DataInput readUnsignedShort ()I' witness='java/io/DataInput' stamp='0.691'/>
<writer thread='16191'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/util/Queue' x='java.util.ArrayDeque add (Ljava/lang/Object;)Z' x2='java/util/Queue' x3='java.util.Queue add (Ljava/lang/Object;)Z' witness='java/util/Queue' stamp='0.698'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/util/Queue' x='java.util.ArrayDeque poll ()Ljava/lang/Object;' x2='java/util/Queue' x3='java.util.Queue poll ()Ljava/lang/Object;' witness='java/util/Queue' stamp='0.698'/>
<writer thread='16269'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/util/function/ToLongFunction' x='jdk.jfr.internal.TypeLibrary$$Lambda/0x000000002c029a78 applyAsLong (Ljava/lang/Object;)J' x2='java/util/function/ToLongFunction' x3='java.util.function.ToLongFunction applyAsLong (Ljava/lang/Object;)J' witness='java/util/function/ToLongFunction' stamp='0.713'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/util/function/ToLongFunction' x='jdk.jfr.internal.TypeLibrary$$Lambda/0x000000002c029a78 applyAsLong (Ljava/lang/Object;)J' x2='java/util/function/ToLongFunction' x3='java.util.function.ToLongFunction applyAsLong (Ljava/lang/Object;)J' witness='java/util/function/ToLongFunction' stamp='0.713'/>
<writer thread='16191'/>
<task_queued compile_id='900' method='jdk.jfr.internal.Type compareTo (Ljdk/jfr/internal/Type;)I' bytes='12' count='384' iicount='384' level='3' stamp='0.714' comment='tiered' hot_count='384'/>
<writer thread='16214'/>
<nmethod compile_id='900' compiler='c1' level='3' entry='0x00007f624c703900' size='840' address='0x00007f624c703808' relocation_offset='-1145885928' insts_offset='248' stub_offset='792' scopes_data_offset='-1145886048' scopes_pcs_offset='-1145886256' dependencies_offset='-1145886280' nul_chk_table_offset='-1145886272' metadata_offset='-1145885848' method='jdk.jfr.internal.Type compareTo (Ljdk/jfr/internal/Type;)I' bytes='12' count='462' iicount='462' stamp='0.715'/>
<writer thread='16191'/>
<task_queued compile_id='992' method='Pathologies$A &lt;init&gt; ()V' bytes='5' count='384' iicount='384' level='3' stamp='0.791' comment='tiered' hot_count='384'/>
<task_queued compile_id='993' method='Pathologies$A getArea ()I' bytes='2' count='128' iicount='128' level='1' stamp='0.791' comment='tiered' hot_count='128'/>
<task_queued compile_id='994' method='Pathologies selectBranch (II)I' bytes='212' count='512' iicount='512' level='3' stamp='0.792' comment='tiered' hot_count='512'/>
<task_queued compile_id='995' method='Pathologies computeBigCallee (I)I' bytes='212' count='512' iicount='512' level='3' stamp='0.794' comment='tiered' hot_count='512'/>
<writer thread='16214'/>
<nmethod compile_id='995' compiler='c1' level='3' entry='0x00007f624c71a000' size='808' address='0x00007f624c719f08' relocation_offset='-1142498584' insts_offset='248' stub_offset='752' scopes_data_offset='-1142498624' scopes_pcs_offset='-1142498688' dependencies_offset='-1142498696' oops_offset='800' metadata_offset='-1142498536' method='Pathologies computeBigCallee (I)I' bytes='212' count='1400' iicount='1400' stamp='0.796'/>
<nmethod compile_id='992' compiler='c1' level='3' entry='0x00007f624c71a380' size='600' address='0x00007f624c71a288' relocation_offset='-1142498984' insts_offset='248' stub_offset='544' scopes_data_offset='-1142499024' scopes_pcs_offset='-1142499104' dependencies_offset='-1142499112' oops_offset='592' metadata_offset='-1142498928' method='Pathologies$A &lt;init&gt; ()V' bytes='5' count='1000' iicount='1000' stamp='0.796'/>
<nmethod compile_id='993' compiler='c1' level='1' entry='0x00007f6254110300' size='448' address='0x00007f6254110208' relocation_offset='-1270383880' insts_offset='248' stub_offset='392' scopes_data_offset='-1270383904' scopes_pcs_offset='-1270383952' dependencies_offset='-1270383960' oops_offset='440' metadata_offset='-1270383840' method='Pathologies$A getArea ()I' bytes='2' count='14962' iicount='14962' stamp='0.797'/>
<nmethod compile_id='994' compiler='c1' level='2' entry='0x00007f624c71a680' size='1624' address='0x00007f624c71a588' relocation_offset='-1142498184' insts_offset='248' stub_offset='1568' scopes_data_offset='-1142498464' scopes_pcs_offset='-1142499168' dependencies_offset='-1142499176' oops_offset='1616' metadata_offset='-1142497984' method='Pathologies selectBranch (II)I' bytes='212' count='14000' iicount='14000' stamp='0.797'/>
<writer thread='16191'/>
<task_queued compile_id='996' method='Pathologies computeBigCallee (I)I' bytes='212' count='1536' iicount='1536' stamp='0.798' comment='tiered' hot_count='1536'/>
<task_queued compile_id='997' method='Pathologies selectBranch (II)I' bytes='212' count='15536' iicount='15536' stamp='0.798' comment='tiered' hot_count='15536'/>
<writer thread='16213'/>
<nmethod compile_id='996' compiler='c2' level='4' entry='0x00007f6254110f80' size='696' address='0x00007f6254110e88' relocation_offset='-1339911912' insts_offset='248' stub_offset='664' scopes_data_offset='-1339912064' scopes_pcs_offset='-1339912432' dependencies_offset='-1339912440' oops_offset='688' metadata_offset='-1339911888' method='Pathologies computeBigCallee (I)I' bytes='212' count='1900' iicount='1900' stamp='0.799'/>
<make_not_entrant thread='16213' reason='not used' compile_id='995' compiler='c1' level='3' stamp='0.799'/>
<nmethod compile_id='997' compiler='c2' level='4' entry='0x00007f6254111280' size='392' address='0x00007f6254111188' relocation_offset='-1339912344' insts_offset='248' stub_offset='360' scopes_data_offset='-1339912400' scopes_pcs_offset='-1339912512' dependencies_offset='-1339912520' oops_offset='384' metadata_offset='-1339912320' method='Pathologies selectBranch (II)I' bytes='212' count='20167' iicount='20171' stamp='0.799'/>
<make_not_entrant thread='16213' reason='not used' compile_id='994' compiler='c1' level='2' stamp='0.799'/>
<writer thread='16191'/>
<task_queued compile_id='998' method='Pathologies computeHuge (I)I' bytes='6370' count='256' iicount='256' level='3' stamp='0.804' comment='tiered' hot_count='256'/>
<writer thread='16214'/>
<nmethod compile_id='998' compiler='c1' level='3' entry='0x00007f624c71b980' size='10040' address='0x00007f624c71b888' relocation_offset='-1142499288' insts_offset='248' stub_offset='9984' scopes_data_offset='-1142499328' scopes_pcs_offset='-1142499392' dependencies_offset='-1142499400' oops_offset='10032' metadata_offset='-1142499168' method='Pathologies computeHuge (I)I' bytes='6370' count='430' iicount='430' stamp='0.806'/>
<writer thread='16191'/>
<task_queued compile_id='999' compile_kind='osr' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='60416' iicount='61' osr_bci='10' level='3' stamp='0.808' comment='tiered' hot_count='60416'/>
<writer thread='16214'/>
<nmethod compile_id='999' compile_kind='osr' compiler='c1' level='3' entry='0x00007f624c71e100' size='1000' address='0x00007f624c71e008' relocation_offset='-1142508232' insts_offset='248' stub_offset='944' scopes_data_offset='-1142508400' scopes_pcs_offset='-1142508736' dependencies_offset='-1142508792' nul_chk_table_offset='-1142508776' oops_offset='992' metadata_offset='-1142508144' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='61000' iicount='61' stamp='0.810'/>
<writer thread='16191'/>
<task_queued compile_id='1000' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='62' backedge_count='61440' iicount='62' osr_bci='4' level='3' stamp='0.812' comment='tiered' hot_count='61440'/>
<task_queued compile_id='1001' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='64' backedge_count='63048' iicount='64' level='3' stamp='0.812' comment='tiered' hot_count='64'/>
<writer thread='16214'/>
<nmethod compile_id='1000' compile_kind='osr' compiler='c1' level='3' entry='0x00007f624c71e500' size='856' address='0x00007f624c71e408' relocation_offset='-1142508344' insts_offset='248' stub_offset='784' scopes_data_offset='-1142508448' scopes_pcs_offset='-1142508672' dependencies_offset='-1142508680' oops_offset='848' metadata_offset='-1142508264' method='Pathologies runBranches (I)I' bytes='27' count='66' backedge_count='66000' iicount='66' stamp='0.812'/>
<writer thread='16191'/>
<task_queued compile_id='1002' method='Pathologies runBranches (I)I' bytes='27' count='67' backedge_count='66560' iicount='67' level='3' stamp='0.812' comment='tiered' hot_count='67'/>
<task_queued compile_id='1003' method='Pathologies callBigCallee (I)I' bytes='25' count='123' backedge_count='12288' iicount='123' level='3' stamp='0.816' comment='tiered' hot_count='123'/>
<writer thread='16214'/>
<nmethod compile_id='1001' compiler='c1' level='3' entry='0x00007f624c71e880' size='816' address='0x00007f624c71e788' relocation_offset='-1142508536' insts_offset='248' stub_offset='760' scopes_data_offset='-1142508688' scopes_pcs_offset='-1142508960' dependencies_offset='-1142509000' nul_chk_table_offset='-1142508984' oops_offset='808' metadata_offset='-1142508464' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='126' backedge_count='126000' iicount='126' stamp='0.816'/>
<nmethod compile_id='1002' compiler='c1' level='3' entry='0x00007f624c71ec00' size='744' address='0x00007f624c71eb08' relocation_offset='-1142508760' insts_offset='248' stub_offset='672' scopes_data_offset='-1142508848' scopes_pcs_offset='-1142509056' dependencies_offset='-1142509064' oops_offset='736' metadata_offset='-1142508688' method='Pathologies runBranches (I)I' bytes='27' count='126' backedge_count='125879' iicount='126' stamp='0.816'/>
<nmethod compile_id='1003' compiler='c1' level='3' entry='0x00007f624c71ef00' size='720' address='0x00007f624c71ee08' relocation_offset='-1142508840' insts_offset='248' stub_offset='648' scopes_data_offset='-1142508928' scopes_pcs_offset='-1142509136' dependencies_offset='-1142509144' oops_offset='712' metadata_offset='-1142508768' method='Pathologies callBigCallee (I)I' bytes='25' count='126' backedge_count='12600' iicount='126' stamp='0.816'/>
<writer thread='16191'/>
<task_queued compile_id='1004' compile_kind='osr' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='127' backedge_count='126536' iicount='127' osr_bci='10' stamp='0.820' comment='tiered' hot_count='126536'/>
<task_queued compile_id='1005' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='128' backedge_count='128000' iicount='128' osr_bci='4' stamp='0.820' comment='tiered' hot_count='128000'/>
<task_queued compile_id='1006' method='Pathologies computeHuge (I)I' bytes='6370' count='1287' iicount='1287' stamp='0.820' comment='tiered' hot_count='1287'/>
<task_queued compile_id='1007' method='Pathologies callHuge (I)I' bytes='25' count='205' backedge_count='2048' iicount='205' level='3' stamp='0.821' comment='tiered' hot_count='205'/>
<writer thread='16214'/>
<nmethod compile_id='1007' compiler='c1' level='3' entry='0x00007f624c71f200' size='720' address='0x00007f624c71f108' relocation_offset='-1142508920' insts_offset='248' stub_offset='648' scopes_data_offset='-1142509008' scopes_pcs_offset='-1142509216' dependencies_offset='-1142509224' oops_offset='712' metadata_offset='-1142508848' method='Pathologies callHuge (I)I' bytes='25' count='470' backedge_count='4700' iicount='470' stamp='0.828'/>
<writer thread='16213'/>
<nmethod compile_id='1004' compile_kind='osr' compiler='c2' level='4' entry='0x00007f6254111580' size='1088' address='0x00007f6254111488' relocation_offset='-1339911976' insts_offset='248' stub_offset='1056' scopes_data_offset='-1339912176' scopes_pcs_offset='-1339912784' dependencies_offset='-1339912856' nul_chk_table_offset='-1339912848' oops_offset='1080' metadata_offset='-1339911904' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='471' backedge_count='470116' iicount='471' stamp='0.828'/>
<make_not_entrant thread='16213' reason='OSR invalidation of lower level' compile_id='999' compile_kind='osr' compiler='c1' level='3' stamp='0.828'/>
<writer thread='16191'/>
<task_queued compile_id='1008' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='471' backedge_count='470600' iicount='471' stamp='0.830' comment='tiered' hot_count='471'/>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='471' backedge_count='470600' iicount='471'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='479' backedge_count='478792' iicount='479'/>
</deoptimized>
<writer thread='16213'/>
<nmethod compile_id='1005' compile_kind='osr' compiler='c2' level='4' entry='0x00007f6254111a00' size='656' address='0x00007f6254111908' relocation_offset='-1339912392' insts_offset='248' stub_offset='624' scopes_data_offset='-1339912480' scopes_pcs_offset='-1339912784' dependencies_offset='-1339912792' oops_offset='648' metadata_offset='-1339912360' method='Pathologies runBranches (I)I' bytes='27' count='480' backedge_count='479409' iicount='480' stamp='0.830'/>
<make_not_entrant thread='16213' reason='OSR invalidation of lower level' compile_id='1000' compile_kind='osr' compiler='c1' level='3' stamp='0.830'/>
<writer thread='16191'/>
<task_queued compile_id='1009' method='Pathologies runBranches (I)I' bytes='27' count='481' backedge_count='480256' iicount='481' stamp='0.830' comment='tiered' hot_count='481'/>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='481' backedge_count='480256' iicount='481'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='487' backedge_count='486984' iicount='487'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='489' backedge_count='488448' iicount='489'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='496' backedge_count='495176' iicount='496'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='497' backedge_count='496640' iicount='497'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='504' backedge_count='503368' iicount='504'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='505' backedge_count='504832' iicount='505'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='512' backedge_count='511560' iicount='512'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='514' backedge_count='513024' iicount='514'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='520' backedge_count='519752' iicount='520'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='522' backedge_count='521216' iicount='522'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='528' backedge_count='527944' iicount='528'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='530' backedge_count='529408' iicount='530'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='537' backedge_count='536136' iicount='537'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='538' backedge_count='537600' iicount='538'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='545' backedge_count='544328' iicount='545'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='546' backedge_count='545792' iicount='546'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='553' backedge_count='552520' iicount='553'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='554' backedge_count='553984' iicount='554'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='561' backedge_count='560712' iicount='561'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='563' backedge_count='562176' iicount='563'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='569' backedge_count='568904' iicount='569'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='571' backedge_count='570368' iicount='571'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='578' backedge_count='577096' iicount='578'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='579' backedge_count='578560' iicount='579'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='586' backedge_count='585288' iicount='586'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='587' backedge_count='586752' iicount='587'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='594' backedge_count='593480' iicount='594'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='595' backedge_count='594944' iicount='595'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='602' backedge_count='601672' iicount='602'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='604' backedge_count='603136' iicount='604'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='610' backedge_count='609864' iicount='610'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='612' backedge_count='611328' iicount='612'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ea3c' compile_id='1001' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='619' backedge_count='618056' iicount='619'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='620' backedge_count='619520' iicount='620'/>
</deoptimized>
<writer thread='16213'/>
<nmethod compile_id='1008' compiler='c2' level='4' entry='0x00007f6254111d00' size='792' address='0x00007f6254111c08' relocation_offset='-1339912056' insts_offset='248' stub_offset='760' scopes_data_offset='-1339912224' scopes_pcs_offset='-1339912896' dependencies_offset='-1339912968' nul_chk_table_offset='-1339912960' oops_offset='784' metadata_offset='-1339911992' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='625' backedge_count='625019' iicount='625' stamp='0.838'/>
<make_not_entrant thread='16213' reason='not used' compile_id='1001' compiler='c1' level='3' stamp='0.838'/>
<writer thread='16191'/>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='628' backedge_count='627712' iicount='628'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='636' backedge_count='635904' iicount='636'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='645' backedge_count='644096' iicount='645'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='653' backedge_count='652288' iicount='653'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='661' backedge_count='660480' iicount='661'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='669' backedge_count='668672' iicount='669'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='677' backedge_count='676864' iicount='677'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='686' backedge_count='685056' iicount='686'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71ed61' compile_id='1002' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='694' backedge_count='693248' iicount='694'/>
</deoptimized>
<writer thread='16213'/>
<nmethod compile_id='1009' compiler='c2' level='4' entry='0x00007f6254112080' size='512' address='0x00007f6254111f88' relocation_offset='-1339912360' insts_offset='248' stub_offset='480' scopes_data_offset='-1339912432' scopes_pcs_offset='-1339912640' dependencies_offset='-1339912648' oops_offset='504' metadata_offset='-1339912336' method='Pathologies runBranches (I)I' bytes='27' count='695' backedge_count='695027' iicount='695' stamp='0.839'/>
<make_not_entrant thread='16213' reason='not used' compile_id='1002' compiler='c1' level='3' stamp='0.839'/>
<writer thread='16191'/>
<task_queued compile_id='1010' compile_kind='osr' method='Pathologies callBigCallee (I)I' bytes='25' count='700' backedge_count='69944' iicount='700' osr_bci='2' stamp='0.839' comment='tiered' hot_count='69944'/>
<writer thread='16213'/>
<nmethod compile_id='1006' compiler='c2' level='4' entry='0x00007f6254112380' size='10520' address='0x00007f6254112288' relocation_offset='-1339336296' insts_offset='248' stub_offset='10488' scopes_data_offset='-1339340496' scopes_pcs_offset='-1339350144' dependencies_offset='-1339350152' oops_offset='10512' metadata_offset='-1339336200' method='Pathologies computeHuge (I)I' bytes='6370' count='16570' iicount='16570' stamp='0.863'/>
<make_not_entrant thread='16213' reason='not used' compile_id='998' compiler='c1' level='3' stamp='0.863'/>
<nmethod compile_id='1010' compile_kind='osr' compiler='c2' level='4' entry='0x00007f6254114d00' size='776' address='0x00007f6254114c08' relocation_offset='-1339922936' insts_offset='248' stub_offset='744' scopes_data_offset='-1339923120' scopes_pcs_offset='-1339923568' dependencies_offset='-1339923576' oops_offset='768' metadata_offset='-1339922904' method='Pathologies callBigCallee (I)I' bytes='25' count='1877' backedge_count='187700' iicount='1877' stamp='0.869'/>
<writer thread='16191'/>
<task_queued compile_id='1011' method='Pathologies callBigCallee (I)I' bytes='25' count='1929' backedge_count='192824' iicount='1929' stamp='0.872' comment='tiered' hot_count='1929'/>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71f04a' compile_id='1003' compiler='c1' level='3'>
<jvms bci='20' method='Pathologies callBigCallee (I)I' bytes='25' count='1929' backedge_count='192824' iicount='1929'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71f04a' compile_id='1003' compiler='c1' level='3'>
<jvms bci='20' method='Pathologies callBigCallee (I)I' bytes='25' count='2011' backedge_count='201016' iicount='2011'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71f04a' compile_id='1003' compiler='c1' level='3'>
<jvms bci='20' method='Pathologies callBigCallee (I)I' bytes='25' count='2093' backedge_count='209208' iicount='2093'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71f04a' compile_id='1003' compiler='c1' level='3'>
<jvms bci='20' method='Pathologies callBigCallee (I)I' bytes='25' count='2174' backedge_count='217400' iicount='2174'/>
</deoptimized>
<deoptimized thread='16191' reason='constraint' pc='0x00007f624c71f04a' compile_id='1003' compiler='c1' level='3'>
<jvms bci='20' method='Pathologies callBigCallee (I)I' bytes='25' count='2256' backedge_count='225592' iicount='2256'/>
</deoptimized>
<writer thread='16213'/>
<nmethod compile_id='1011' compiler='c2' level='4' entry='0x00007f6254115080' size='728' address='0x00007f6254114f88' relocation_offset='-1339923048' insts_offset='248' stub_offset='696' scopes_data_offset='-1339923216' scopes_pcs_offset='-1339923632' dependencies_offset='-1339923640' oops_offset='720' metadata_offset='-1339923024' method='Pathologies callBigCallee (I)I' bytes='25' count='2275' backedge_count='227505' iicount='2275' stamp='0.877'/>
<make_not_entrant thread='16213' reason='not used' compile_id='1003' compiler='c1' level='3' stamp='0.877'/>
<writer thread='16191'/>
<task_queued compile_id='1012' method='Pathologies callHuge (I)I' bytes='25' count='2432' backedge_count='24310' iicount='2432' stamp='0.879' comment='tiered' hot_count='2432'/>
<writer thread='16213'/>
<nmethod compile_id='1012' compiler='c2' level='4' entry='0x00007f6254115380' size='448' address='0x00007f6254115288' relocation_offset='-1270394408' insts_offset='248' stub_offset='400' scopes_data_offset='-1339348120' scopes_pcs_offset='-1339348296' dependencies_offset='-1339348328' handler_table_offset='-1339348320' oops_offset='440' metadata_offset='-1270394376' method='Pathologies callHuge (I)I' bytes='25' count='2500' backedge_count='25000' iicount='2500' stamp='0.879'/>
<make_not_entrant thread='16213' reason='not used' compile_id='1007' compiler='c1' level='3' stamp='0.879'/>
<writer thread='16284'/>
<nmethod compile_id='1100' compile_kind='c2n' compiler='' level='0' entry='0x00007f625411ca80' size='288' address='0x00007f625411c988' relocation_offset='-1007751928' insts_offset='248' stub_offset='281' method='java.lang.invoke.MethodHandle linkToStatic (Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/invoke/MemberName;)Ljava/lang/Object;' bytes='0' count='0' iicount='0' stamp='1.186'/>
<writer thread='16191'/>
<statistics type='deoptimization'>
Deoptimization traps recorded:
    69 (100.0%) total
           class_check/maybe_recompile/nop: 8 (11.6%)
       array_check/maybe_recompile/aastore: 4 (5.8%)
  intrinsic_or_type_checked_inlining/make_not_entrant/invokestatic: 1 (1.4%)
                       constraint/none/nop: 51 (73.9%)
               unstable_if/reinterpret/nop: 5 (7.2%)
</statistics>
<writer thread='16206'/>
<destroy_vm stamp='1.212'/>
<tty_done stamp='1.212'/>
</tty>
<compilation_log thread='16214'>
<start_compile_thread name='C1 CompilerThread0' thread='16214' process='16188' stamp='0.052'/>
<task compile_id='100' method='java.util.HashMap$Node getValue ()Ljava/lang/Object;' bytes='5' count='181' iicount='181' level='1' stamp='0.108'>
<klass id='1217' name='java.lang.Object' flags='1'/>
<klass id='1386' name='java.util.HashMap$Node' flags='8'/>
<method id='1387' holder='1386' name='getValue' return='1217' flags='17' bytes='5' iicount='181'/>
<parse method='1387'  stamp='0.108'>
</parse>
<code_cache total_blobs='447' nmethods='101' adapters='251' free_code_cache='250263296'/>
<task_done success='1' nmsize='192' count='181' stamp='0.109'/>
</task>
<task compile_id='300' method='jdk.internal.classfile.impl.AbstractPoolEntry$Utf8EntryImpl hashCode ()I' bytes='8' count='256' iicount='256' level='3' stamp='0.235'>
<type id='1210' name='int'/>
<klass id='1386' name='jdk.internal.classfile.impl.AbstractPoolEntry$Utf8EntryImpl' flags='25'/>
<method id='1387' holder='1386' name='hashCode' return='1210' flags='1' bytes='8' iicount='256'/>
<parse method='1387'  stamp='0.235'>
<bc code='182' bci='1'/>
<method id='1389' holder='1386' name='contentHash' return='1210' flags='0' bytes='19' compile_id='295' compiler='c1' level='3' iicount='269'/>
<call method='1389' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1389'>
<bc code='182' bci='11'/>
<type id='1212' name='void'/>
<method id='1394' holder='1386' name='inflate' return='1212' flags='2' bytes='73' iicount='1'/>
<call method='1394' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
</parse>
<bc code='184' bci='4'/>
<klass id='1396' name='jdk.internal.classfile.impl.AbstractPoolEntry' flags='1025'/>
<method id='1397' holder='1396' name='hashString' return='1210' arguments='1210' flags='9' bytes='5' compile_id='267' compiler='c1' level='3' iicount='549'/>
<call method='1397' instr='invokestatic'/>
<inline_success reason='inline'/>
<parse method='1397'>
</parse>
</parse>
<code_cache total_blobs='721' nmethods='300' adapters='326' free_code_cache='249919744'/>
<task_done success='1' nmsize='696' count='256' inlined_bytes='24' stamp='0.236'/>
</task>
<task compile_id='400' method='java.lang.invoke.LambdaForm$BasicType basicType (C)Ljava/lang/invoke/LambdaForm$BasicType;' bytes='187' count='256' iicount='256' level='3' stamp='0.303'>
<klass id='1386' name='java.lang.invoke.LambdaForm$BasicType' flags='16408'/>
<type id='1205' name='char'/>
<method id='1387' holder='1386' name='basicType' return='1386' arguments='1205' flags='8' bytes='187' iicount='256'/>
<parse method='1387'  stamp='0.303'>
<bc code='183' bci='162'/>
<type id='1212' name='void'/>
<klass id='1296' name='java.lang.StringBuilder' flags='17'/>
<method id='1396' holder='1296' name='&lt;init&gt;' return='1212' flags='1' bytes='7' iicount='171'/>
<call method='1396' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1396'>
<bc code='183' bci='3'/>
<type id='1210' name='int'/>
<klass id='1294' name='java.lang.AbstractStringBuilder' flags='1024'/>
<method id='1398' holder='1294' name='&lt;init&gt;' return='1212' arguments='1210' flags='0' bytes='39' iicount='219'/>
<call method='1398' instr='invokespecial'/>
<inline_fail reason='callee is too large'/>
</parse>
<bc code='182' bci='167'/>
<klass id='1218' name='java.lang.String' flags='17'/>
<method id='1401' holder='1296' name='append' return='1296' arguments='1218' flags='1' bytes='8' compile_id='297' compiler='c1' level='3' iicount='485'/>
<call method='1401' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1401'>
<bc code='183' bci='2'/>
<method id='1403' holder='1294' name='append' return='1294' arguments='1218' flags='1' bytes='100' compile_id='298' compiler='c1' level='3' iicount='485'/>
<call method='1403' instr='invokespecial'/>
<inline_fail reason='callee is too large'/>
</parse>
<bc code='182' bci='171'/>
<method id='1405' holder='1296' name='append' return='1296' arguments='1205' flags='1' bytes='8' compile_id='245' compiler='c1' level='3' iicount='459'/>
<call method='1405' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1405'>
<bc code='183' bci='2'/>
<method id='1407' holder='1294' name='append' return='1294' arguments='1205' flags='1' bytes='102' compile_id='246' compiler='c1' level='3' iicount='459'/>
<call method='1407' instr='invokespecial'/>
<inline_fail reason='callee is too large'/>
</parse>
<bc code='182' bci='176'/>
<call method='1401' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1401'>
<bc code='183' bci='2'/>
<call method='1403' instr='invokespecial'/>
<inline_fail reason='callee is too large'/>
</parse>
<bc code='182' bci='179'/>
<method id='1410' holder='1296' name='toString' return='1218' flags='1' bytes='20' compile_id='360' compiler='c1' level='3' iicount='249'/>
<call method='1410' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1410'>
<bc code='182' bci='1'/>
<method id='1412' holder='1296' name='length' return='1210' flags='4161' bytes='5' compile_id='263' compiler='c1' level='3' iicount='500'/>
<call method='1412' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1412'>
<bc code='183' bci='1'/>
<method id='1414' holder='1294' name='length' return='1210' flags='1' bytes='5' compile_id='135' compiler='c1' level='1' iicount='160'/>
<call method='1414' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1414'>
</parse>
</parse>
<bc code='183' bci='16'/>
<klass id='1332' name='java.lang.Void' flags='17'/>
<method id='1417' holder='1218' name='&lt;init&gt;' return='1212' arguments='1294 1332' flags='0' bytes='98' compile_id='361' compiler='c1' level='3' iicount='249'/>
<call method='1417' instr='invokespecial'/>
<inline_fail reason='callee is too large'/>
</parse>
<bc code='184' bci='182'/>
<klass id='1238' name='java.lang.InternalError' flags='1'/>
<klass id='1419' name='java.lang.invoke.MethodHandleStatics' flags='0'/>
<method id='1420' holder='1419' name='newInternalError' return='1238' arguments='1218' flags='8' bytes='9' iicount='1'/>
<call method='1420' instr='invokestatic'/>
<inline_success reason='inline'/>
<parse method='1420'>
<bc code='183' bci='5'/>
<method id='1422' holder='1238' name='&lt;init&gt;' return='1212' arguments='1218' flags='1' bytes='6' iicount='1'/>
<call method='1422' instr='invokespecial'/>
<inline_fail reason='don&apos;t inline Throwable constructors'/>
</parse>
</parse>
<code_cache total_blobs='823' nmethods='400' adapters='328' free_code_cache='249771136'/>
<task_done success='1' nmsize='3296' count='256' inlined_bytes='70' stamp='0.303'/>
</task>
<task compile_id='600' method='java.util.ImmutableCollections$List12 forEach (Ljava/util/function/Consumer;)V' bytes='31' count='1699' iicount='1699' level='3' stamp='0.448'>
<type id='1212' name='void'/>
<klass id='1387' name='java.util.function.Consumer' flags='1537'/>
<klass id='1386' name='java.util.ImmutableCollections$List12' flags='24'/>
<method id='1388' holder='1386' name='forEach' return='1212' arguments='1387' flags='1' bytes='31' iicount='1699'/>
<parse method='1388'  stamp='0.448'>
<bc code='185' bci='5'/>
<klass id='1217' name='java.lang.Object' flags='1'/>
<method id='1391' holder='1387' name='accept' return='1212' arguments='1217' flags='1025' bytes='0' iicount='1'/>
<call method='1391' instr='invokeinterface'/>
<inline_fail reason='no static binding'/>
<bc code='185' bci='25'/>
<call method='1391' instr='invokeinterface'/>
<inline_fail reason='no static binding'/>
</parse>
<code_cache total_blobs='1031' nmethods='606' adapters='330' free_code_cache='249474560'/>
<task_done success='1' nmsize='736' count='1699' stamp='0.448'/>
</task>
<task compile_id='700' method='jdk.internal.classfile.impl.DirectCodeBuilder curPc ()I' bytes='8' count='569' iicount='569' level='3' stamp='0.516'>
<type id='1210' name='int'/>
<klass id='1386' name='jdk.internal.classfile.impl.DirectCodeBuilder' flags='17'/>
<method id='1387' holder='1386' name='curPc' return='1210' flags='1' bytes='8' iicount='569'/>
<parse method='1387'  stamp='0.516'>
<bc code='182' bci='4'/>
<klass id='1389' name='jdk.internal.classfile.impl.BufWriterImpl' flags='17'/>
<method id='1390' holder='1389' name='size' return='1210' flags='1' bytes='5' compile_id='279' compiler='c1' level='1' iicount='202'/>
<call method='1390' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1390'>
</parse>
</parse>
<code_cache total_blobs='1128' nmethods='697' adapters='336' free_code_cache='249368832'/>
<task_done success='1' nmsize='424' count='569' inlined_bytes='5' stamp='0.516'/>
</task>
<task compile_id='800' method='jdk.internal.misc.Unsafe pickPos (II)I' bytes='14' count='396' iicount='396' level='3' stamp='0.626'>
<type id='1210' name='int'/>
<klass id='1298' name='jdk.internal.misc.Unsafe' flags='17'/>
<method id='1386' holder='1298' name='pickPos' return='1210' arguments='1210 1210' flags='10' bytes='14' iicount='396'/>
<parse method='1386'  stamp='0.626'>
</parse>
<code_cache total_blobs='1247' nmethods='805' adapters='347' free_code_cache='249098112'/>
<task_done success='1' nmsize='240' count='396' stamp='0.626'/>
</task>
<task compile_id='900' method='jdk.jfr.internal.Type compareTo (Ljdk/jfr/internal/Type;)I' bytes='12' count='462' iicount='462' level='3' stamp='0.715'>
<type id='1210' name='int'/>
<klass id='1386' name='jdk.jfr.internal.Type' flags='1'/>
<method id='1387' holder='1386' name='compareTo' return='1210' arguments='1386' flags='1' bytes='12' iicount='462'/>
<parse method='1387'  stamp='0.715'>
<bc code='184' bci='8'/>
<type id='1211' name='long'/>
<klass id='1331' name='java.lang.Long' flags='17'/>
<method id='1389' holder='1331' name='compare' return='1210' arguments='1211 1211' flags='9' bytes='22' compile_id='567' compiler='c1' level='3' iicount='2031'/>
<call method='1389' instr='invokestatic'/>
<inline_success reason='inline'/>
<parse method='1389'>
</parse>
</parse>
<code_cache total_blobs='1352' nmethods='897' adapters='360' free_code_cache='248914560'/>
<task_done success='1' nmsize='592' count='462' inlined_bytes='22' stamp='0.715'/>
</task>
<task compile_id='995' method='Pathologies computeBigCallee (I)I' bytes='212' count='1400' iicount='1400' level='3' stamp='0.796'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='computeBigCallee' return='1210' arguments='1210' flags='8' bytes='212' iicount='1400'/>
<parse method='1387'  stamp='0.796'>
</parse>
<code_cache total_blobs='1447' nmethods='987' adapters='365' free_code_cache='248783104'/>
<task_done success='1' nmsize='552' count='1400' stamp='0.796'/>
</task>
<task compile_id='992' method='Pathologies$A &lt;init&gt; ()V' bytes='5' count='1000' iicount='1000' level='3' stamp='0.796'>
<type id='1212' name='void'/>
<klass id='1386' name='Pathologies$A' flags='24'/>
<method id='1387' holder='1386' name='&lt;init&gt;' return='1212' flags='0' bytes='5' iicount='1000'/>
<parse method='1387'  stamp='0.796'>
<bc code='183' bci='1'/>
<klass id='1217' name='java.lang.Object' flags='1'/>
<method id='1389' holder='1217' name='&lt;init&gt;' return='1212' flags='1' bytes='1' compile_id='13' compiler='c2' level='4' iicount='139436'/>
<call method='1389' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1389'>
</parse>
</parse>
<code_cache total_blobs='1448' nmethods='988' adapters='365' free_code_cache='248782336'/>
<task_done success='1' nmsize='344' count='1000' inlined_bytes='1' stamp='0.796'/>
</task>
<task compile_id='993' method='Pathologies$A getArea ()I' bytes='2' count='14962' iicount='14962' level='1' stamp='0.796'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies$A' flags='24'/>
<method id='1387' holder='1386' name='getArea' return='1210' flags='1' bytes='2' iicount='14962'/>
<parse method='1387'  stamp='0.796'>
</parse>
<code_cache total_blobs='1449' nmethods='989' adapters='365' free_code_cache='248781568'/>
<task_done success='1' nmsize='192' count='14962' stamp='0.797'/>
</task>
<task compile_id='994' method='Pathologies selectBranch (II)I' bytes='212' count='14000' iicount='14000' level='2' stamp='0.797'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='14000'/>
<parse method='1387'  stamp='0.797'>
</parse>
<code_cache total_blobs='1450' nmethods='990' adapters='365' free_code_cache='248779904'/>
<task_done success='1' nmsize='1368' count='14000' stamp='0.797'/>
</task>
<task compile_id='998' method='Pathologies computeHuge (I)I' bytes='6370' count='258' iicount='258' level='3' stamp='0.804'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='computeHuge' return='1210' arguments='1210' flags='8' bytes='6370' iicount='259'/>
<parse method='1387'  stamp='0.804'>
</parse>
<code_cache total_blobs='1458' nmethods='998' adapters='365' free_code_cache='248762624'/>
<task_done success='1' nmsize='9784' count='430' stamp='0.806'/>
</task>
<task compile_id='999' compile_kind='osr' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='61000' iicount='61' osr_bci='10' level='3' stamp='0.810'>
<type id='1210' name='int'/>
<klass id='1388' name='[LPathologies$Shape;' flags='1040'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1389' holder='1386' name='sumAreas' return='1210' arguments='1388' flags='8' bytes='40' iicount='61'/>
<parse method='1389'  stamp='0.810'>
<bc code='185' bci='25'/>
<klass id='1387' name='Pathologies$Shape' flags='1544'/>
<method id='1391' holder='1387' name='getArea' return='1210' flags='1025' bytes='0' iicount='1'/>
<call method='1391' instr='invokeinterface'/>
<klass id='1392' name='Pathologies$A' flags='24'/>
<method id='1393' holder='1392' name='getArea' return='1210' flags='1' bytes='2' compile_id='993' compiler='c1' level='1' iicount='14963'/>
<inline_success reason='inline'/>
<parse method='1393'>
</parse>
</parse>
<code_cache total_blobs='1459' nmethods='999' adapters='365' free_code_cache='248761600'/>
<task_done success='1' nmsize='744' count='61' backedge_count='61000' inlined_bytes='2' stamp='0.810'/>
</task>
<task compile_id='1000' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='62' backedge_count='62000' iicount='62' osr_bci='4' level='3' stamp='0.812'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='62'/>
<parse method='1387'  stamp='0.812'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='997' compiler='c2' level='4' iicount='20260'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1460' nmethods='1000' adapters='365' free_code_cache='248760704'/>
<task_done success='1' nmsize='600' count='66' backedge_count='66000' stamp='0.812'/>
</task>
<task compile_id='1001' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='67' backedge_count='67000' iicount='67' level='3' stamp='0.812'>
<type id='1210' name='int'/>
<klass id='1388' name='[LPathologies$Shape;' flags='1040'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1389' holder='1386' name='sumAreas' return='1210' arguments='1388' flags='8' bytes='40' iicount='67'/>
<parse method='1389'  stamp='0.816'>
<bc code='185' bci='25'/>
<klass id='1387' name='Pathologies$Shape' flags='1544'/>
<method id='1392' holder='1387' name='getArea' return='1210' flags='1025' bytes='0' iicount='1'/>
<call method='1392' instr='invokeinterface'/>
<klass id='1391' name='Pathologies$A' flags='24'/>
<method id='1393' holder='1391' name='getArea' return='1210' flags='1' bytes='2' compile_id='993' compiler='c1' level='1' iicount='51579'/>
<inline_success reason='inline'/>
<parse method='1393'>
</parse>
</parse>
<code_cache total_blobs='1461' nmethods='1001' adapters='365' free_code_cache='248759808'/>
<task_done success='1' nmsize='560' count='126' backedge_count='126000' inlined_bytes='2' stamp='0.816'/>
</task>
<task compile_id='1002' method='Pathologies runBranches (I)I' bytes='27' count='126' backedge_count='125879' iicount='126' level='3' stamp='0.816'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='126'/>
<parse method='1387'  stamp='0.816'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='997' compiler='c2' level='4' iicount='20260'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1462' nmethods='1002' adapters='365' free_code_cache='248759040'/>
<task_done success='1' nmsize='488' count='126' backedge_count='125879' stamp='0.816'/>
</task>
<task compile_id='1003' method='Pathologies callBigCallee (I)I' bytes='25' count='126' backedge_count='12600' iicount='126' level='3' stamp='0.816'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='callBigCallee' return='1210' arguments='1210' flags='8' bytes='25' iicount='126'/>
<parse method='1387'  stamp='0.816'>
<bc code='184' bci='12'/>
<method id='1389' holder='1386' name='computeBigCallee' return='1210' arguments='1210' flags='8' bytes='212' compile_id='996' compiler='c2' level='4' iicount='1900'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1463' nmethods='1003' adapters='365' free_code_cache='248758272'/>
<task_done success='1' nmsize='464' count='126' backedge_count='12600' stamp='0.816'/>
</task>
<task compile_id='1007' method='Pathologies callHuge (I)I' bytes='25' count='470' backedge_count='4700' iicount='470' level='3' stamp='0.828'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='callHuge' return='1210' arguments='1210' flags='8' bytes='25' iicount='470'/>
<parse method='1387'  stamp='0.828'>
<bc code='184' bci='12'/>
<method id='1389' holder='1386' name='computeHuge' return='1210' arguments='1210' flags='8' bytes='6370' compile_id='998' compiler='c1' level='3' iicount='4700'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1464' nmethods='1004' adapters='365' free_code_cache='248757504'/>
<task_done success='1' nmsize='464' count='470' backedge_count='4700' stamp='0.828'/>
</task>
</compilation_log>
<compilation_log thread='16213'>
<start_compile_thread name='C2 CompilerThread0' thread='16213' process='16188' stamp='0.049'/>
<task compile_id='996' method='Pathologies computeBigCallee (I)I' bytes='212' count='1600' iicount='1600' stamp='0.798'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='computeBigCallee' return='1210' arguments='1210' flags='8' bytes='212' compile_id='995' compiler='c1' level='3' iicount='1600'/>
<parse method='1387' uses='1600.000000' stamp='0.798'>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1457' nmethods='996' adapters='365' free_code_cache='248766720'/>
<task_done success='1' nmsize='440' count='1900' stamp='0.799'/>
</task>
<task compile_id='997' method='Pathologies selectBranch (II)I' bytes='212' count='18666' iicount='18670' stamp='0.799'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='994' compiler='c1' level='2' iicount='18934'/>
<parse method='1387' uses='18934.000000' stamp='0.799'>
<bc code='154' bci='1'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1458' nmethods='997' adapters='365' free_code_cache='248765952'/>
<task_done success='1' nmsize='136' count='20260' stamp='0.799'/>
</task>
<task compile_id='1004' compile_kind='osr' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='127' backedge_count='127000' iicount='127' osr_bci='10' stamp='0.820'>
<type id='1210' name='int'/>
<klass id='1388' name='[LPathologies$Shape;' flags='1040'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1389' holder='1386' name='sumAreas' return='1210' arguments='1388' flags='8' bytes='40' compile_id='1001' compiler='c1' level='3' iicount='128'/>
<parse method='1389' uses='128.000000' osr_bci='10' stamp='0.820'>
<bc code='162' bci='13'/>
<bc code='50' bci='19'/>
<bc code='185' bci='25'/>
<klass id='1391' name='Pathologies$A' flags='24'/>
<klass id='1387' name='Pathologies$Shape' flags='1544'/>
<method id='1392' holder='1387' name='getArea' return='1210' flags='1025' bytes='0' iicount='1'/>
<call method='1392' count='67000' prof_factor='1.000000' virtual='1' inline='1' receiver='1391' receiver_count='67000'/>
<method id='1393' holder='1391' name='getArea' return='1210' flags='1' bytes='2' compile_id='993' compiler='c1' level='1' iicount='63579'/>
<call method='1393' count='67000' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='25' exact='1' klass='1391'/>
<predicted_call bci='25' exact='0' klass='1391'/>
<parse method='1393' uses='128000.000000' stamp='0.820'>
</parse>
</parse>
<regalloc attempts='3' success='1'/>
<code_cache total_blobs='1466' nmethods='1005' adapters='365' free_code_cache='248749568'/>
<task_done success='1' nmsize='832' count='471' backedge_count='470116' stamp='0.828'/>
</task>
<task compile_id='1005' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='470' backedge_count='470000' iicount='470' osr_bci='4' stamp='0.828'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1002' compiler='c1' level='3' iicount='470'/>
<parse method='1387' uses='470.000000' osr_bci='4' stamp='0.829'>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='997' compiler='c2' level='4' iicount='20260'/>
<call method='1389' count='407000' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='470000.000000' stamp='0.829'>
<bc code='154' bci='1'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1467' nmethods='1006' adapters='365' free_code_cache='248748800'/>
<task_done success='1' nmsize='400' count='480' backedge_count='480000' inlined_bytes='212' stamp='0.830'/>
</task>
<task compile_id='1008' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='481' backedge_count='481002' iicount='481' stamp='0.830'>
<type id='1210' name='int'/>
<klass id='1388' name='[LPathologies$Shape;' flags='1040'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1389' holder='1386' name='sumAreas' return='1210' arguments='1388' flags='8' bytes='40' compile_id='1001' compiler='c1' level='3' iicount='481'/>
<parse method='1389' uses='481.000000' stamp='0.831'>
<bc code='190' bci='5'/>
<bc code='162' bci='13'/>
<bc code='50' bci='19'/>
<bc code='185' bci='25'/>
<klass id='1391' name='Pathologies$A' flags='24'/>
<klass id='1387' name='Pathologies$Shape' flags='1544'/>
<method id='1392' holder='1387' name='getArea' return='1210' flags='1025' bytes='0' iicount='1'/>
<call method='1392' count='420000' prof_factor='1.000000' virtual='1' inline='1' receiver='1391' receiver_count='420000'/>
<method id='1393' holder='1391' name='getArea' return='1210' flags='1' bytes='2' compile_id='993' compiler='c1' level='1' iicount='411952'/>
<call method='1393' count='420000' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='25' exact='1' klass='1391'/>
<predicted_call bci='25' exact='0' klass='1391'/>
<parse method='1393' uses='479857.000000' stamp='0.831'>
</parse>
<bc code='162' bci='13'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1468' nmethods='1007' adapters='365' free_code_cache='248747904'/>
<task_done success='1' nmsize='536' count='625' backedge_count='625019' stamp='0.838'/>
</task>
<task compile_id='1009' method='Pathologies runBranches (I)I' bytes='27' count='626' backedge_count='626018' iicount='626' stamp='0.838'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1002' compiler='c1' level='3' iicount='627'/>
<parse method='1387' uses='627.000000' stamp='0.838'>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='997' compiler='c2' level='4' iicount='20260'/>
<call method='1389' count='564361' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='626291.000000' stamp='0.838'>
<bc code='154' bci='1'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1469' nmethods='1008' adapters='365' free_code_cache='248747136'/>
<task_done success='1' nmsize='256' count='696' backedge_count='695219' inlined_bytes='212' stamp='0.839'/>
</task>
<task compile_id='1006' method='Pathologies computeHuge (I)I' bytes='6370' count='6960' iicount='6960' stamp='0.839'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='computeHuge' return='1210' arguments='1210' flags='8' bytes='6370' compile_id='998' compiler='c1' level='3' iicount='6965'/>
<parse method='1387' uses='6965.000000' stamp='0.844'>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1470' nmethods='1009' adapters='365' free_code_cache='248736512'/>
<task_done success='1' nmsize='10264' count='16575' stamp='0.863'/>
</task>
<task compile_id='1010' compile_kind='osr' method='Pathologies callBigCallee (I)I' bytes='25' count='1661' backedge_count='166100' iicount='1662' osr_bci='2' stamp='0.863'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='callBigCallee' return='1210' arguments='1210' flags='8' bytes='25' compile_id='1003' compiler='c1' level='3' iicount='1664'/>
<parse method='1387' uses='1664.000000' osr_bci='2' stamp='0.863'>
<bc code='162' bci='5'/>
<bc code='184' bci='12'/>
<method id='1389' holder='1386' name='computeBigCallee' return='1210' arguments='1210' flags='8' bytes='212' compile_id='996' compiler='c2' level='4' iicount='1900'/>
<call method='1389' count='153900' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='166400.000000' stamp='0.863'>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1471' nmethods='1010' adapters='365' free_code_cache='248735616'/>
<task_done success='1' nmsize='520' count='1877' backedge_count='187700' inlined_bytes='212' stamp='0.869'/>
</task>
<task compile_id='1011' method='Pathologies callBigCallee (I)I' bytes='25' count='2256' backedge_count='225518' iicount='2256' stamp='0.876'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='callBigCallee' return='1210' arguments='1210' flags='8' bytes='25' compile_id='1003' compiler='c1' level='3' iicount='2256'/>
<parse method='1387' uses='2256.000000' stamp='0.876'>
<bc code='162' bci='5'/>
<bc code='184' bci='12'/>
<method id='1389' holder='1386' name='computeBigCallee' return='1210' arguments='1210' flags='8' bytes='212' compile_id='996' compiler='c2' level='4' iicount='1900'/>
<call method='1389' count='212915' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='225510.000000' stamp='0.876'>
</parse>
<bc code='162' bci='5'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1472' nmethods='1011' adapters='365' free_code_cache='248734848'/>
<task_done success='1' nmsize='472' count='2276' backedge_count='227605' inlined_bytes='212' stamp='0.877'/>
</task>
<task compile_id='1012' method='Pathologies callHuge (I)I' bytes='25' count='2434' backedge_count='24340' iicount='2434' stamp='0.879'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='callHuge' return='1210' arguments='1210' flags='8' bytes='25' compile_id='1007' compiler='c1' level='3' iicount='2436'/>
<parse method='1387' uses='2436.000000' stamp='0.879'>
<bc code='162' bci='5'/>
<bc code='184' bci='12'/>
<method id='1389' holder='1386' name='computeHuge' return='1210' arguments='1210' flags='8' bytes='6370' compile_id='1006' compiler='c2' level='4' iicount='16575'/>
<call method='1389' count='20540' prof_factor='1.000000' inline='1'/>
<inline_fail reason='hot method too big'/>
<direct_call bci='12'/>
<bc code='162' bci='5'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1473' nmethods='1012' adapters='365' free_code_cache='248734080'/>
<task_done success='1' nmsize='192' count='2501' backedge_count='25010' stamp='0.879'/>
</task>
</compilation_log>
<hotspot_log_done stamp='1.220'/>
</hotspot_log>
